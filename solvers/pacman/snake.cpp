// At most 18 steps reach the corner (0, 0), and 99 more sweep the rows from there: 117.
#include "solvers/pacman/solvers.hpp"

namespace stepcheck::pacman {
namespace {

Claim sweep_rows(const Cell& start, Walk& walk) {
  for (auto row = start.row; row > 0; --row) walk.add({row, start.column});
  for (auto column = start.column; column > 0; --column) walk.add({0, column});
  for (std::int64_t row = 0; row < side; ++row) {
    for (std::int64_t passed = 0; passed < side; ++passed) {
      walk.add({row, row % 2 == 0 ? passed : side - 1 - passed});
    }
  }
  return Claim::none;
}

}  // namespace

Solver<Types> snake_solver() {
  return {.info = {.name = "snake", .summary = "goes to a corner, then row by row", .bound = 117},
          .solve = sweep_rows};
}

}  // namespace stepcheck::pacman
