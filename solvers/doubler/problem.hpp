// A counter shows 1. Key 1 adds one, and key 2 doubles it. Show N within 40 presses.
// This is the worked example of docs/extending.md, and is built only with the tests.
#pragma once

#include <cstddef>
#include <cstdint>

#include "solvers/core/moves.hpp"
#include "solvers/core/solver.hpp"

namespace stepcheck::doubler {

inline constexpr std::size_t step_limit = 40;
inline constexpr std::int64_t target_max = 1'000'000;
inline constexpr std::int64_t add_key = 1;
inline constexpr std::int64_t double_key = 2;

using Presses = Moves<std::int64_t, steps_kept_max(step_limit)>;

struct Types {
  using Input = std::int64_t;
  using Plan = Presses;
  using PlanBatch = NoPlanBatch;
};

}  // namespace stepcheck::doubler
