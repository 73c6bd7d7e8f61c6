"""Contestants' programs, right unless a test splices a fault into them."""

from harness import write

SQUID_C = r"""
#define _GNU_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
long long w[3];
int from[20000], into[20000], count, nearest = 1;
int deep(int n) {
  volatile char pad[200];
  pad[n % 200] = 1;
  return n ? deep(n - 1) + pad[n % 200] : 0;
}
void solve(void) {
  while (w[0] && w[1] && w[2]) {
    int low = 0, high = 2;
    for (int i = 1; i < 3; i++) if (w[i] < w[low]) low = i;
    for (int i = 1; i >= 0; i--) if (w[i] > w[high]) high = i;
    int mid = 3 - low - high;
    for (long long q = w[mid] / w[low] + (nearest && 2 * (w[mid] % w[low]) > w[low]); q; q /= 2) {
      int a = q % 2 ? mid : high, b = low;
      if (w[a] < w[b]) b = a, a = low;
      w[a] -= w[b], w[b] *= 2;
      from[count] = a + 1, into[count++] = b + 1;
    }
  }
}
int main(void) {
  const char *end = "\n";
  FIRST
  if (scanf("%lld %lld %lld", w, w + 1, w + 2) != 3) return 7;
  BEFORE
  solve();
  printf("%d%s", count, end);
  for (int i = 0; i < count; i++) printf("%d %d%s", from[i], into[i], end);
  fflush(stdout);
  AFTER
  return 0;
}
"""

BISHOP_C = r"""
#include <stdio.h>
int rows[99], columns[99], count, seen[10][10];
void visit(int r, int c) {
  seen[r][c] = 1;
  for (int way = 0; way < 4; way++) {
    int a = r + (way & 1 ? 1 : -1), b = c + (way & 2 ? 1 : -1);
    if (a < 1 || a > 8 || b < 1 || b > 8 || seen[a][b]) continue;
    rows[count] = a, columns[count++] = b;
    visit(a, b);
    rows[count] = r, columns[count++] = c;
  }
}
int main(void) {
  int cases, r, c, forgets = 1, miscount = 0;
  FIRST
  for (scanf("%d", &cases); cases-- && scanf("%d %d", &r, &c) == 2; count = 0) {
    BEFORE
    for (int i = 0; i < 100 && forgets; i++) seen[i / 10][i % 10] = 0;
    visit(r, c);
    AFTER
    printf("%d\n", count + miscount);
    for (int i = 0; i < count; i++) printf("%d %d\n", rows[i], columns[i]);
  }
}
"""

SQUID_PYTHON = """\
water = list(map(int, input().split()))
pours = []
while all(water):
    low, mid, high = sorted(range(3), key=water.__getitem__)
    quotient = (2 * water[mid] + water[low] - 1) // (2 * water[low])
    while quotient:
        a, b = (mid if quotient % 2 else high), low
        if water[a] < water[b]:
            a, b = b, a
        water[a] -= water[b]
        water[b] *= 2
        pours.append(f"{a + 1} {b + 1}")
        quotient //= 2
print(len(pours), *pours, sep="\\n")
"""

SQUID_JAVA = """\
package contest.day1;
// public class Decoy, 풀이
class Helper { static int deep(int n) { return n == 0 ? 0 : deep(n - 1) + 1; } }
public class Buckets {
  static long[] garbage;
  public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    long[] w = {in.nextLong(), in.nextLong(), in.nextLong()};
    BEFORE
    StringBuilder out = new StringBuilder();
    int count = 0;
    while (w[0] > 0 && w[1] > 0 && w[2] > 0) {
      Integer[] o = {0, 1, 2};
      java.util.Arrays.sort(o, (a, b) -> Long.compare(w[a], w[b]));
      for (long q = (2 * w[o[1]] + w[o[0]] - 1) / (2 * w[o[0]]); q > 0; q /= 2, count++) {
        int a = o[q % 2 == 1 ? 1 : 2], b = o[0];
        if (w[a] < w[b]) { b = a; a = o[0]; }
        w[a] -= w[b];
        w[b] *= 2;
        out.append(a + 1).append(' ').append(b + 1).append('\\n');
      }
    }
    System.out.print(count + "\\n" + out);
  }
}
"""

PACMAN_RUST = """\
fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let start: Vec<i32> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    (1..=start[0]).rev().for_each(|row| println!("{} {}", row, start[1]));
    (1..=start[1]).rev().for_each(|column| println!("0 {}", column));
    for n in 0..100 {
        println!("{} {}", n / 10, if n / 10 % 2 == 0 { n % 10 } else { 9 - n % 10 });
    }
}
"""


def spliced(template, name, first="", before="", after=""):
    source = template.replace("FIRST", first).replace("BEFORE", before).replace("AFTER", after)
    return write(name, source)


def squid(name="mine.c", **faults):
    return spliced(SQUID_C, name, **faults)


def bishop(**faults):
    return spliced(BISHOP_C, "mine.c", **faults)
