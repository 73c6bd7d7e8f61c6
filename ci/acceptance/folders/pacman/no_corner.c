// Wrong unless it starts in the first column: it joins the first row midway.
#include <stdio.h>

int row, column;

void walk_to(int r, int c) {
  while (row != r) printf("%d %d\n", row += row < r ? 1 : -1, column);
  while (column != c) printf("%d %d\n", row, column += column < c ? 1 : -1);
}

int main(void) {
  scanf("%d %d", &row, &column);
  printf("%d %d\n", row, column);
  walk_to(0, column);
  for (int r = 0; r < 10; ++r) walk_to(r, r % 2 ? 0 : 9);
}
