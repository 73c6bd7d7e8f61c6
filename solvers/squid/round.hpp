// A round sorts the buckets as a <= b <= c, picks a quotient q of b by a, and doubles the smallest
// once for each bit of q, lowest first: from b for a 1, from c for a 0. That leaves |b - q a| in
// one bucket. No bucket empties within a round: the 0 bits take less than b from c.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "solvers/squid/problem.hpp"
#include "solvers/squid/sort_three.hpp"

namespace stepcheck::squid {

enum class Rounding : std::uint8_t { down, to_nearest };

// 31 + 30 + ... + 2, when rounding to the nearest: see docs/proofs.md.
inline constexpr std::size_t nearest_pours_max = 495;

namespace detail {

// Litres above the bucket's number, so that sorting takes equal buckets by number.
constexpr std::int64_t numbered(std::int64_t litres, std::int64_t number) {
  return litres * 4 + number;
}

}  // namespace detail

template <Rounding Mode>
Claim solve_by_rounds(const Buckets& buckets, Plan& plan) {
  auto low = detail::numbered(buckets[0], 1);
  auto mid = detail::numbered(buckets[1], 2);
  auto high = detail::numbered(buckets[2], 3);
  while (true) {
    sort_three(low, mid, high);
    const std::int64_t a = low >> 2;
    const std::int64_t b = mid >> 2;
    if (a == 0) return Claim::none;

    const std::int64_t floor = static_cast<std::uint32_t>(b) / static_cast<std::uint32_t>(a);
    const bool rounded_up = Mode == Rounding::to_nearest && 2 * (b - floor * a) > a;
    const std::int64_t quotient = floor + (rounded_up ? 1 : 0);
    const auto bits = static_cast<std::uint64_t>(quotient);
    const auto top_bit = static_cast<std::size_t>(std::bit_width(bits) - 1);
    plan.add_by_bits(bits, top_bit, {Pour{high & 3, low & 3}, Pour{mid & 3, low & 3}});

    const std::int64_t top = std::int64_t{1} << top_bit;
    low += 4 * a * (top - 1);
    mid -= 4 * a * (quotient - top);
    high -= 4 * a * (2 * top - 1 - quotient);
    // After rounding up, b is left with less than the doubled a, so the last pour runs the other
    // way.
    const std::int64_t source = rounded_up ? low : mid;
    const std::int64_t target = rounded_up ? mid : low;
    plan.add({source & 3, target & 3});
    low = source - (target & ~3);
    mid = target + (target & ~3);
  }
}

}  // namespace stepcheck::squid
