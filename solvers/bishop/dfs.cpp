// A depth-first tour of the 32 black squares, one square at a time: 62 moves.
#include "solvers/bishop/each_start.hpp"
#include "solvers/bishop/solvers.hpp"
#include "solvers/core/depth_first.hpp"

namespace stepcheck::bishop {
namespace {

void explore(Square start, Route& route) {
  tour_depth_first<Square>(start, 1, side, {{{-1, -1}, {-1, 1}, {1, 1}, {1, -1}}}, route);
}

}  // namespace

Solver<Types> dfs_solver() {
  return {.info = {.name = "dfs", .summary = "depth-first, a square at a time", .bound = 62},
          .solve = each_start<explore>};
}

}  // namespace stepcheck::bishop
