// The rounds that programs are made of.
//
// A round on a <= b <= c divides b or c by a. It doubles a once for each bit of the quotient,
// lowest first: from the dividend for a 1, from the third bucket for a 0. If the quotient was
// rounded up, the last pour runs the other way.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>

#include "solvers/squid/problem.hpp"

namespace stepcheck::squid {

// Up is one more than down, even where a divides exactly.
enum class RoundKind : std::uint8_t { b_down, b_up, c_down, c_up };

inline constexpr std::array round_kinds{RoundKind::b_down, RoundKind::b_up, RoundKind::c_down,
                                        RoundKind::c_up};

constexpr bool rounds_up(RoundKind kind) {
  return kind == RoundKind::b_up || kind == RoundKind::c_up;
}
constexpr bool divides_c(RoundKind kind) { return kind >= RoundKind::c_down; }

// What a program knows as it starts a round.
struct Position {
  Buckets sorted{};
  std::int64_t rounds_before = 0;
  std::int64_t pours_before = 0;
};

struct PlayedRound {
  Buckets sorted{};
  std::int64_t quotient = 0;
  // |dividend - quotient a|, which one bucket is left with.
  std::int64_t remainder = 0;
  int pours = 0;
};

constexpr Buckets sorted_buckets(Buckets buckets) {
  const std::int64_t low = std::min(buckets[0], std::min(buckets[1], buckets[2]));
  const std::int64_t high = std::max(buckets[0], std::max(buckets[1], buckets[2]));
  return {low, buckets[0] + buckets[1] + buckets[2] - low - high, high};
}

// Amounts of water fit 32 bits, in which dividing is faster.
constexpr std::int64_t divide_litres(std::int64_t dividend, std::int64_t divisor) {
  return static_cast<std::uint32_t>(dividend) / static_cast<std::uint32_t>(divisor);
}

constexpr int bit_count(std::int64_t value) {
  return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(value)));
}

// No bucket may be empty. Gives nothing if the 0 bits would take more than b holds.
constexpr std::optional<PlayedRound> play_round(const Buckets& sorted, RoundKind kind) {
  const auto [a, b, c] = sorted;
  const std::int64_t dividend = divides_c(kind) ? c : b;
  const std::int64_t quotient = divide_litres(dividend, a) + (rounds_up(kind) ? 1 : 0);
  const int pours = bit_count(quotient);
  const std::int64_t remainder = (dividend - quotient * a) * (rounds_up(kind) ? -1 : 1);
  const std::int64_t doubled = (a << pours) - (rounds_up(kind) ? 2 * remainder : 0);
  const std::int64_t third = a + b + c - remainder - doubled;
  if (third < 0) return std::nullopt;
  return PlayedRound{sorted_buckets({remainder, doubled, third}), quotient, remainder, pours};
}

constexpr Position position_after(const Position& position, const PlayedRound& round) {
  return {round.sorted, position.rounds_before + 1, position.pours_before + round.pours};
}

}  // namespace stepcheck::squid
