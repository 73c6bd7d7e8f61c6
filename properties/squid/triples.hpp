// The triples x <= y <= z of positive integers, ordered by z, then y, then x, so that all those up
// to any z come first.
#pragma once

#include <cstdint>

#include "solvers/squid/problem.hpp"

namespace stepcheck::squid {

constexpr std::uint64_t triples_up_to(std::uint64_t z) { return z * (z + 1) * (z + 2) / 6; }

Buckets triple_at(std::uint64_t index);

constexpr Buckets triple_after(const Buckets& triple) {
  const auto [x, y, z] = triple;
  if (x < y) return {x + 1, y, z};
  return y < z ? Buckets{1, y + 1, z} : Buckets{1, 1, z + 1};
}

}  // namespace stepcheck::squid
