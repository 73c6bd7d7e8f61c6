// Pours as the searches make them. Arithmetic stands in for branches, which would be unpredictable,
// and for indexed stores, which stall the copy that follows: together they doubled a search's time.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "solvers/squid/problem.hpp"

namespace stepcheck::squid {

// A pour with its buckets counted from 0.
struct Transfer {
  std::size_t from = 0;
  std::size_t into = 0;
};

// Each pair of buckets allows one pour, from the fuller into the other.
inline constexpr std::array<Transfer, 3> bucket_pairs{{{1, 0}, {2, 0}, {2, 1}}};

constexpr std::int64_t one_if(bool condition) { return static_cast<std::int64_t>(condition); }

constexpr Transfer from_the_fuller(const Buckets& buckets, Transfer pair) {
  const bool reversed = buckets[pair.from] < buckets[pair.into];
  const std::size_t flip = (pair.from ^ pair.into) * static_cast<std::size_t>(reversed);
  return {pair.from ^ flip, pair.into ^ flip};
}

constexpr Buckets buckets_after(const Buckets& buckets, Transfer transfer) {
  const auto after = [&](std::size_t bucket) {
    const std::int64_t sign = one_if(bucket == transfer.into) - one_if(bucket == transfer.from);
    return buckets[bucket] + sign * buckets[transfer.into];
  };
  return {after(0), after(1), after(2)};
}

constexpr Pour as_pour(Transfer transfer) {
  return {static_cast<std::int64_t>(transfer.from) + 1,
          static_cast<std::int64_t>(transfer.into) + 1};
}

}  // namespace stepcheck::squid
