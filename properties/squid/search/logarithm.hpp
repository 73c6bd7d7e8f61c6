// A logarithm in integers, so that a search takes the same course on every machine.
#pragma once

#include <cstdint>

#include "properties/squid/search/round_kind.hpp"

namespace stepcheck::squid {

// Base 2, of a value in 1..2^32 - 1, with `fraction_bits` bits after the point. Squaring a number
// doubles its logarithm, which brings the next bit before the point.
constexpr std::int64_t logarithm(std::int64_t value, int fraction_bits) {
  std::int64_t result = bit_count(value) - 1;
  auto scaled = static_cast<std::uint64_t>(value) << (31 - result);
  for (int bit = 0; bit < fraction_bits; ++bit) {
    scaled = scaled * scaled >> 31U;
    const std::uint64_t carry = scaled >> 32U;
    result = 2 * result + static_cast<std::int64_t>(carry);
    scaled >>= carry;
  }
  return result;
}

}  // namespace stepcheck::squid
