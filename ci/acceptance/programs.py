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

# Each walks to the corner and then snakes. `deep` recurses, and BEFORE has `row` and `column`.
PACMAN_GO = """\
package main

import "fmt"

var kept [][]int

func deep(n int) int {
    if n == 0 { return 0 }
    return deep(n-1) + 1
}

func main() {
    var row, column int
    fmt.Scan(&row, &column)
    BEFORE
    for r := row; r > 0; r-- { fmt.Println(r, column) }
    for c := column; c > 0; c-- { fmt.Println(0, c) }
    for n := 0; n < 100; n++ { fmt.Println(n/10, []int{n % 10, 9 - n%10}[n/10%2]) }
}
"""

PACMAN_JAVASCRIPT = """\
const fs = require('fs');
const deep = (n) => (n === 0 ? 0 : deep(n - 1) + 1);
const [row, column] = fs.readFileSync('/dev/stdin', 'utf8').trim().split(' ').map(Number);
BEFORE
for (let r = row; r > 0; r--) console.log(r, column);
for (let c = column; c > 0; c--) console.log(0, c);
for (let n = 0; n < 100; n++) console.log((n / 10) | 0, (n / 10) & 1 ? 9 - (n % 10) : n % 10);
"""

PACMAN_KOTLIN = """\
package contest
fun deep(n: Int): Int = if (n == 0) 0 else deep(n - 1) + 1
fun main() {
    val (row, column) = readLine()!!.split(" ").map { it.toInt() }
    BEFORE
    for (r in row downTo 1) println("$r $column")
    for (c in column downTo 1) println("0 $c")
    for (n in 0..99) println("${n / 10} ${if (n / 10 % 2 == 0) n % 10 else 9 - n % 10}")
}
"""

PACMAN_CSHARP = """\
using System;
using System.Linq;
class Walk {
    static int deep(int n) { return n == 0 ? 0 : deep(n - 1) + 1; }
    static void Say(int row, int column) { Console.WriteLine($"{row} {column}"); }
    static void Main() {
        var start = Console.ReadLine().Split().Select(int.Parse).ToArray();
        int row = start[0], column = start[1];
        BEFORE
        for (int r = row; r > 0; r--) Say(r, column);
        for (int c = column; c > 0; c--) Say(0, c);
        for (int n = 0; n < 100; n++) Say(n / 10, n / 10 % 2 == 0 ? n % 10 : 9 - n % 10);
    }
}
"""

PACMAN_PYTHON = """\
import sys
sys.setrecursionlimit(10**6)
def deep(n): return 0 if n == 0 else deep(n - 1) + 1
row, column = map(int, input().split())
BEFORE
for r in range(row, 0, -1): print(r, column)
for c in range(column, 0, -1): print(0, c)
for n in range(100): print(n // 10, 9 - n % 10 if n // 10 % 2 else n % 10)
"""


def spliced(template, name, first="", before="", after=""):
    source = template.replace("FIRST", first).replace("BEFORE", before).replace("AFTER", after)
    return write(name, source)


def squid(name="mine.c", **faults):
    return spliced(SQUID_C, name, **faults)


def bishop(**faults):
    return spliced(BISHOP_C, "mine.c", **faults)
