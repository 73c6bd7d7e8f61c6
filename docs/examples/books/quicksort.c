// Quicksort around the middle book. It is within the limit on sorted, reversed and nearly all
// random shelves, but not on one where the middle book is among the largest again and again.
#include <stdio.h>

int n, shelf[61];

void swap(int a, int b) {
  printf("%d %d\n", a, b);
  const int book = shelf[a];
  shelf[a] = shelf[b];
  shelf[b] = book;
}

void sort(int first, int last) {
  if (first >= last) return;
  swap((first + last) / 2, last);
  int next = first;
  for (int place = first; place < last; ++place) {
    if (shelf[place] < shelf[last]) swap(next++, place);
  }
  swap(next, last);
  sort(first, next - 1);
  sort(next + 1, last);
}

int main(void) {
  scanf("%d", &n);
  for (int place = 1; place <= n; ++place) scanf("%d", &shelf[place]);
  sort(1, n);
}
