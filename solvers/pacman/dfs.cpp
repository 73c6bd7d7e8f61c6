// A depth-first tour of the 100 cells: 198 steps.
#include "solvers/core/depth_first.hpp"
#include "solvers/pacman/solvers.hpp"

namespace stepcheck::pacman {
namespace {

Claim explore(const Cell& start, Walk& walk) {
  walk.add(start);
  tour_depth_first<Cell>(start, 0, side - 1, {{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}}, walk);
  return Claim::none;
}

}  // namespace

Solver<Types> dfs_solver() {
  return {.info = {.name = "dfs", .summary = "depth-first, retracing its steps", .bound = 198},
          .solve = explore};
}

}  // namespace stepcheck::pacman
