// Too many steps from 18 books on: a reversed shelf takes n (n - 1) / 2 swaps of neighbours.
#include <stdio.h>

int n, shelf[61];

void swap(int a, int b) {
  printf("%d %d\n", a, b);
  const int book = shelf[a];
  shelf[a] = shelf[b];
  shelf[b] = book;
}

int main(void) {
  scanf("%d", &n);
  for (int place = 1; place <= n; ++place) scanf("%d", &shelf[place]);
  for (int last = n; last > 1; --last) {
    for (int place = 1; place < last; ++place) {
      if (shelf[place] > shelf[place + 1]) swap(place, place + 1);
    }
  }
}
