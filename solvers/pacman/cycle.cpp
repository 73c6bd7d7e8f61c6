// One closed tour passes every cell once: along row 0, back and forth over columns 1 to 9, and up
// column 0. Following it takes 99 steps from any start, and 100 cells allow no fewer.
#include "solvers/pacman/solvers.hpp"

namespace stepcheck::pacman {
namespace {

Cell next_on_tour(Cell cell) {
  const auto [row, column] = cell;
  if (column == 0 && row > 0) return {row - 1, column};
  if (row % 2 == 0) return column < side - 1 ? Cell{row, column + 1} : Cell{row + 1, column};
  return column > 1 || row == side - 1 ? Cell{row, column - 1} : Cell{row + 1, column};
}

Claim follow_tour(const Cell& start, Walk& walk) {
  walk.add(start);
  while (walk.size() < cell_count) walk.add(next_on_tour(walk.back()));
  return Claim::shortest;
}

}  // namespace

Solver<Types> cycle_solver() {
  return {.info = {.name = "cycle", .summary = "follows a Hamiltonian cycle", .bound = 99},
          .solve = follow_tour};
}

}  // namespace stepcheck::pacman
