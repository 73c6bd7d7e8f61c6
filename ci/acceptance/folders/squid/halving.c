// Each round leaves the middle bucket with at most half of what the smallest held.
#include <stdio.h>

long long water[4];
int plan[100000][2], pours;

void pour(int from, int into) {
  plan[pours][0] = from;
  plan[pours++][1] = into;
  water[from] -= water[into];
  water[into] *= 2;
}

int main(void) {
  scanf("%lld %lld %lld", &water[1], &water[2], &water[3]);
  while (water[1] && water[2] && water[3]) {
    int least = 1, most = 3;
    for (int bucket = 1; bucket <= 3; ++bucket) {
      if (water[bucket] < water[least]) least = bucket;
      if (water[bucket] > water[most]) most = bucket;
    }
    const int middle = 6 - least - most;
    const long long unit = water[least], rest = water[middle] % unit;
    const int rounds_up = 2 * rest > unit;
    long long quotient = water[middle] / unit + rounds_up;
    for (; quotient > 1; quotient /= 2) pour(quotient % 2 ? middle : most, least);
    if (rounds_up) {
      pour(least, middle);
    } else {
      pour(middle, least);
    }
  }
  printf("%d\n", pours);
  for (int i = 0; i < pours; ++i) printf("%d %d\n", plan[i][0], plan[i][1]);
}
