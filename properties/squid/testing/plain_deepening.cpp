#include "properties/squid/testing/plain_deepening.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace stepcheck::squid {
namespace {

bool can_empty(std::int64_t one, std::int64_t two, std::int64_t three, std::size_t pours) {
  // Only a pour between equal buckets empties one, so the last need not be made.
  if (pours == 1) return one == two || one == three || two == three;
  const auto after_pour = [pours](std::int64_t left, std::int64_t right, std::int64_t idle) {
    return can_empty(2 * std::min(left, right), std::abs(left - right), idle, pours - 1);
  };
  return after_pour(one, two, three) || after_pour(one, three, two) || after_pour(two, three, one);
}

}  // namespace

std::size_t fewest_pours_by_plain_deepening(const Buckets& buckets) {
  std::size_t pours = 1;
  while (!can_empty(buckets[0], buckets[1], buckets[2], pours)) ++pours;
  return pours;
}

}  // namespace stepcheck::squid
