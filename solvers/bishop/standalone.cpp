// Goes to the long diagonal, and from each of its squares sweeps the diagonal that crosses there.
#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>

int main() {
  int cases = 0;
  for (std::cin >> cases; cases > 0; --cases) {
    std::pair<int, int> here;
    std::cin >> here.first >> here.second;
    std::vector<std::pair<int, int>> route;
    const auto go_to = [&](int row, int column) {
      if (here != std::make_pair(row, column)) route.emplace_back(row, column);
      here = {row, column};
    };
    const int middle = (here.first + here.second) / 2;
    go_to(middle, middle);
    for (int crossing = 1; crossing <= 8; ++crossing) {
      const int reach = std::min(crossing - 1, 8 - crossing);
      go_to(crossing, crossing);
      go_to(crossing - reach, crossing + reach);
      go_to(crossing + reach, crossing - reach);
      go_to(crossing, crossing);
    }
    std::cout << route.size() << '\n';
    for (const auto& square : route) std::cout << square.first << ' ' << square.second << '\n';
  }
}
