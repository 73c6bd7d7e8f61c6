// Goes to each new square and back, which takes 62 moves.
#include <stdio.h>
#include <string.h>

int seen[9][9], route[64][2], moves;

void move_to(int row, int column) {
  route[moves][0] = row;
  route[moves++][1] = column;
}

void search(int row, int column) {
  seen[row][column] = 1;
  for (int way = 0; way < 4; ++way) {
    const int r = row + (way & 1 ? 1 : -1), c = column + (way & 2 ? 1 : -1);
    if (r < 1 || r > 8 || c < 1 || c > 8 || seen[r][c]) continue;
    move_to(r, c);
    search(r, c);
    move_to(row, column);
  }
}

int main(void) {
  int cases, row, column;
  for (scanf("%d", &cases); cases > 0; --cases) {
    scanf("%d %d", &row, &column);
    memset(seen, 0, sizeof seen);
    moves = 0;
    search(row, column);
    printf("%d\n", moves);
    for (int i = 0; i < moves; ++i) printf("%d %d\n", route[i][0], route[i][1]);
  }
}
