#include "properties/pacman/checker.hpp"

#include <fmt/core.h>

#include <bitset>
#include <cstdlib>

namespace stepcheck::pacman {
namespace {

bool on_grid(Cell cell) {
  return cell.row >= 0 && cell.row < side && cell.column >= 0 && cell.column < side;
}

bool share_a_side(Cell one, Cell other) {
  return std::abs(one.row - other.row) + std::abs(one.column - other.column) == 1;
}

std::size_t number_of(Cell cell) { return static_cast<std::size_t>(cell.row * side + cell.column); }

std::string show(Cell cell) { return fmt::format("({}, {})", cell.row, cell.column); }

std::string describe_missed(const std::bitset<cell_count>& visited) {
  std::int64_t first = 0;
  while (visited[static_cast<std::size_t>(first)]) ++first;
  return fmt::format("the walk misses {} of the {} cells, first {}", cell_count - visited.count(),
                     cell_count, show({first / side, first % side}));
}

}  // namespace

Verdict check(const Cell& start, const Walk& walk) {
  if (walk.empty()) return {.kind = Kind::malformed_output, .message = "the walk has no cell"};
  const VerdictBuilder verdicts{limit, walk.size() - 1};
  if (walk[0] != start) {
    return verdicts.failure(
        Kind::wrong_start,
        fmt::format("the walk begins at {}, not at the start {}", show(walk[0]), show(start)));
  }
  std::bitset<cell_count> visited;
  visited.set(number_of(start));
  for (std::size_t step = 0; step + 1 < walk.size(); ++step) {
    const Cell from = walk[step];
    const Cell to = walk[step + 1];
    if (!on_grid(to))
      return verdicts.bad_move(Kind::illegal_move, step, show(to) + " is off the grid");
    if (!share_a_side(from, to)) {
      return verdicts.bad_move(Kind::illegal_move, step,
                               fmt::format("{} is no neighbour of {}", show(to), show(from)));
    }
    visited.set(number_of(to));
  }
  if (walk.cut_off()) return verdicts.cut_off();
  if (!visited.all()) return verdicts.failure(Kind::goal_not_reached, describe_missed(visited));
  return verdicts.within_limit();
}

}  // namespace stepcheck::pacman
