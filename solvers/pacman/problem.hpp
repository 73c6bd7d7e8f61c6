// Baekjoon 20246: walk over every cell of a 10 x 10 grid.
#pragma once

#include <cstddef>
#include <cstdint>

#include "solvers/core/moves.hpp"
#include "solvers/core/solver.hpp"

namespace stepcheck::pacman {

inline constexpr std::size_t step_limit = 10'000;
inline constexpr std::int64_t side = 10;
inline constexpr std::size_t cell_count = side * side;

// Counted from 0. The fields are wide because a user's program may print anything.
struct Cell {
  std::int64_t row = 0;
  std::int64_t column = 0;
  bool operator==(const Cell&) const = default;
};

// The start, then a cell for each step.
using Walk = Moves<Cell, steps_kept_max(step_limit) + 1>;

struct Types {
  using Input = Cell;
  using Plan = Walk;
  using PlanBatch = NoPlanBatch;
};

}  // namespace stepcheck::pacman
