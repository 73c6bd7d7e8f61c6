// Baekjoon 23575, Squid Game: empty one of three buckets by pours that double their target.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "solvers/core/moves.hpp"
#include "solvers/core/solver.hpp"

namespace stepcheck::squid {

inline constexpr std::size_t step_limit = 1'000;
inline constexpr std::int64_t litres_max = 1'000'000'000;

// Litres in buckets 1, 2 and 3. An input is sorted and within 1..litres_max.
using Buckets = std::array<std::int64_t, 3>;

// Buckets are numbered from 1. The fields are wide because a user's program may print anything.
struct Pour {
  std::int64_t from = 0;
  std::int64_t into = 0;
  bool operator==(const Pour&) const = default;
};

using Plan = Moves<Pour, steps_kept_max(step_limit)>;

// The plans of a batch, laid out for vectors: a column for each case, a row for each 32 pours.
struct PlanBatch {
  static constexpr std::size_t pours_per_row = 32;
  static constexpr std::size_t row_count = step_limit / pours_per_row + 1;

  using Columns = std::array<std::uint32_t, batch_size>;

  // Bit i stands for the row's pour i. Bucket 1 is the one with neither of its two bits set.
  struct Row {
    Columns from_2, from_3, into_2, into_3;
  };

  // Bits at and past a plan's length mean nothing. A length may not pass the rows' capacity.
  alignas(64) Columns lengths;
  alignas(64) std::array<Row, row_count> rows;
};

struct Types {
  using Input = Buckets;
  using Plan = squid::Plan;
  using PlanBatch = squid::PlanBatch;
};

}  // namespace stepcheck::squid
