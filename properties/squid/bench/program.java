// A contestant's solution, for the benchmark of warm starts.
import java.util.Scanner;

class Main {
  public static void main(String[] words) {
    Scanner in = new Scanner(System.in);
    long[] water = {in.nextLong(), in.nextLong(), in.nextLong()};
    StringBuilder pours = new StringBuilder();
    int count = 0;
    while (water[0] > 0 && water[1] > 0 && water[2] > 0) {
      int low = 0, high = 2;
      for (int at = 1; at < 3; ++at) if (water[at] < water[low]) low = at;
      for (int at = 1; at >= 0; --at) if (water[at] > water[high]) high = at;
      int mid = 3 - low - high;
      long quotient = (2 * water[mid] + water[low] - 1) / (2 * water[low]);
      for (; quotient > 0; quotient /= 2, ++count) {
        int other = quotient % 2 == 1 ? mid : high;
        int giver = water[other] < water[low] ? low : other, taker = low + other - giver;
        water[giver] -= water[taker];
        water[taker] *= 2;
        pours.append(giver + 1).append(' ').append(taker + 1).append('\n');
      }
    }
    System.out.print(count + "\n" + pours);
  }
}
