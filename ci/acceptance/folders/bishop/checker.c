#include "answer.h"

static long long check_route(void) {
  long long row = read_integer(input), column = read_integer(input);
  int seen[9][9] = {0}, squares = 1;
  seen[row][column] = 1;
  const long long moves = read_integer(output);
  demand(moves >= 0, "a negative count");
  for (long long move = 0; move < moves; ++move) {
    const long long r = read_integer(output), c = read_integer(output);
    demand(1 <= r && r <= 8 && 1 <= c && c <= 8, "a move leaves the board");
    demand(llabs(r - row) == llabs(c - column), "a move is not diagonal");
    while (row != r) {
      row += row < r ? 1 : -1;
      column += column < c ? 1 : -1;
      squares += !seen[row][column];
      seen[row][column] = 1;
    }
  }
  demand(squares == 32, "a black square is not visited");
  return moves;
}

int main(int count, char** paths) {
  open_files(count, paths);
  long long most = 0;
  for (long long cases = read_integer(input); cases > 0; --cases) {
    const long long moves = check_route();
    if (moves > most) most = moves;
  }
  return accept(most);
}
