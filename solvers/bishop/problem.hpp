// CodeChef ADASHOP2, Ada Bishop 2: pass over every black square of a chessboard.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "solvers/core/moves.hpp"
#include "solvers/core/solver.hpp"

namespace stepcheck::bishop {

inline constexpr std::size_t step_limit = 64;
inline constexpr std::int64_t side = 8;
inline constexpr std::size_t black_square_count = 32;
inline constexpr std::size_t starts_max = 32;

// Counted from 1. The fields are wide because a user's program may print anything.
struct Square {
  std::int64_t row = 0;
  std::int64_t column = 0;
  bool operator==(const Square&) const = default;
};

// Where each move lands. The start is not part of it.
using Route = Moves<Square, steps_kept_max(step_limit)>;

// An input file holds several starts, and its answer a route for each.
using Starts = std::vector<Square>;
using Routes = std::vector<Route>;

struct Types {
  using Input = Starts;
  using Plan = Routes;
  using PlanBatch = NoPlanBatch;
};

}  // namespace stepcheck::bishop
