#include "answer.h"

int main(int count, char** paths) {
  open_files(count, paths);
  long long row = read_integer(input), column = read_integer(input), steps = 0;
  demand(read_integer(output) == row && read_integer(output) == column, "wrong start");
  int seen[10][10] = {0}, cells = 1;
  seen[row][column] = 1;
  for (; has_more(output); ++steps) {
    const long long r = read_integer(output), c = read_integer(output);
    demand(0 <= r && r < 10 && 0 <= c && c < 10, "a step leaves the board");
    demand(llabs(r - row) + llabs(c - column) == 1, "a step goes to no neighbour");
    cells += !seen[r][c];
    seen[row = r][column = c] = 1;
  }
  demand(cells == 100, "a cell is not visited");
  return accept(steps);
}
