// Adds the rule that the spec cannot state: the shelf is not sorted yet.
// As Kattis's validators do, it exits with 42 for a legal input, and with 43 for any other.
#include <stdio.h>

int main(void) {
  int n, book;
  if (scanf("%d", &n) != 1) return 43;
  for (int place = 1; place <= n && scanf("%d", &book) == 1; ++place) {
    if (book != place) return 42;
  }
  fputs("the shelf is sorted already\n", stderr);
  return 43;
}
