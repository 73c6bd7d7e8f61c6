// Follows one closed tour: along row 0, back and forth over columns 1 to 9, and up column 0.
#include <iostream>

int main() {
  int row = 0;
  int column = 0;
  std::cin >> row >> column;
  for (int visited = 0; visited < 100; ++visited) {
    std::cout << row << ' ' << column << '\n';
    if (column == 0 && row > 0) {
      --row;
    } else if (row % 2 == 0 && column < 9) {
      ++column;
    } else if (row % 2 == 1 && (column > 1 || row == 9)) {
      --column;
    } else {
      ++row;
    }
  }
}
