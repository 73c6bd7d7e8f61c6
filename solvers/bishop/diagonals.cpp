// Every black square lies on a diagonal that crosses the long one. Two moves reach (1, 1), four
// sweep each of the six inner crossings, and one ends at (8, 8): 27.
#include <algorithm>

#include "solvers/bishop/each_start.hpp"
#include "solvers/bishop/solvers.hpp"

namespace stepcheck::bishop {
namespace {

void sweep_diagonals(Square start, Route& route) {
  const auto go_to = [&](Square square) {
    if (square != (route.empty() ? start : route.back())) route.add(square);
  };
  const auto middle = (start.row + start.column) / 2;
  go_to({middle, middle});
  for (std::int64_t crossing = 1; crossing <= side; ++crossing) {
    const auto reach = std::min(crossing - 1, side - crossing);
    go_to({crossing, crossing});
    go_to({crossing - reach, crossing + reach});
    go_to({crossing + reach, crossing - reach});
    go_to({crossing, crossing});
  }
}

}  // namespace

Solver<Types> diagonals_solver() {
  return {.info = {.name = "diagonals",
                   .summary = "sweeps each diagonal that crosses the long one",
                   .bound = 27},
          .solve = each_start<sweep_diagonals>};
}

}  // namespace stepcheck::bishop
