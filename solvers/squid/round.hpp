// A round sorts the buckets as a <= b <= c, picks a quotient q of b by a, and doubles the smallest
// once for each bit of q, lowest first: from b for a 1, from c for a 0. That leaves |b - q a| in
// one bucket. No bucket empties within a round: the 0 bits take less than b from c.
//
// `Number` is std::int64_t in the program, and an unknown integer in the proof: see docs/proofs.md.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "solvers/squid/problem.hpp"
#include "solvers/squid/sort_three.hpp"

namespace stepcheck::squid {

enum class Rounding : std::uint8_t { down, to_nearest };

// 31 + 30 + ... + 2, when rounding to the nearest. The proof derives it.
inline constexpr std::size_t nearest_pours_max = 495;

// With the operators, these three are all that the proof models rather than runs.
constexpr std::int64_t divide_in_32_bits(std::int64_t dividend, std::int64_t divisor) {
  return static_cast<std::uint32_t>(dividend) / static_cast<std::uint32_t>(divisor);
}
constexpr std::uint64_t as_unsigned(std::int64_t quotient) {
  return static_cast<std::uint64_t>(quotient);
}
constexpr std::size_t top_bit_of(std::int64_t quotient) {
  return static_cast<std::size_t>(std::bit_width(as_unsigned(quotient)) - 1);
}

// Litres above the bucket's number, so that sorting takes equal buckets by number.
template <class Number>
std::array<Number, 3> numbered(const std::array<Number, 3>& litres) {
  return {4 * litres[0] + 1, 4 * litres[1] + 2, 4 * litres[2] + 3};
}

// Takes numbered buckets in any order. Returns false, with no pour, if one is empty.
// Inlining keeps them in registers from round to round.
template <Rounding Mode, class Number, class Pours>
[[gnu::always_inline]] inline bool play_round(std::array<Number, 3>& buckets, Pours& plan) {
  auto& [low, mid, high] = buckets;
  sort_three(low, mid, high);
  const Number a = low >> 2;
  const Number b = mid >> 2;
  if (a == 0) return false;

  constexpr bool to_nearest = Mode == Rounding::to_nearest;
  const auto quotient =
      to_nearest ? divide_in_32_bits(2 * b + a - 1, 2 * a) : divide_in_32_bits(b, a);
  const std::size_t top_bit = top_bit_of(quotient);
  plan.add_by_bits(as_unsigned(quotient), top_bit, {{{high & 3, low & 3}, {mid & 3, low & 3}}});

  const std::int64_t top = std::int64_t{1} << top_bit;
  low += 4 * a * (top - 1);
  mid -= 4 * a * (quotient - top);
  high -= 4 * a * (2 * top - 1 - quotient);
  // After rounding up, b is left with less than the doubled a, so the last pour runs the other way.
  const bool rounded_up = to_nearest && quotient * a > b;
  const Number source = rounded_up ? low : mid;
  const Number target = rounded_up ? mid : low;
  plan.add({source & 3, target & 3});
  low = source - (target & ~3);
  mid = target + (target & ~3);
  return true;
}

template <Rounding Mode>
Claim solve_by_rounds(const Buckets& buckets, Plan& plan) {
  auto state = numbered(buckets);
  while (play_round<Mode>(state, plan)) {
  }
  return Claim::none;
}

}  // namespace stepcheck::squid
