// Each swap puts a book in its place for good, so there are fewer than n.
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
  for (int place = 1; place <= n; ++place) {
    while (shelf[place] != place) swap(place, shelf[place]);
  }
}
