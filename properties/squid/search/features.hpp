// The numbers that a program's choice of round might depend on. Here q is b / a rounded down,
// r is b % a, and left(...) is the least remainder that a legal round of such a kind leaves.
// To make another family of rules learnable, add a line to a table in features.cpp.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "properties/squid/search/round_kind.hpp"

namespace stepcheck::squid {

// A position, with the division that most features need.
struct Facts {
  explicit Facts(const Position& position)
      : a(position.sorted[0]),
        b(position.sorted[1]),
        c(position.sorted[2]),
        q(divide_litres(b, a)),
        r(b - q * a),
        rounds_before(position.rounds_before),
        pours_before(position.pours_before) {}

  std::int64_t a, b, c, q, r, rounds_before, pours_before;
};

// A ratio of 1. Every fraction up to tenths is a whole number of these.
inline constexpr std::int64_t ratio_unit = 2'520'000'000;

struct Feature {
  enum class Form : std::uint8_t { number, ratio, comparison, round_count, pour_count };

  std::string_view name;
  std::int64_t (*measure)(const Facts&) = nullptr;
  Form form = Form::number;
  // A comparison is -1, 0 or 1, as what `name` says is below, at or above this.
  std::string_view versus;
  // If not 0, the feature is the measure modulo this.
  std::int64_t modulus = 0;

  [[nodiscard]] std::int64_t of(const Facts& facts) const {
    return modulus == 0 ? measure(facts) : measure(facts) % modulus;
  }
  // The threshold in low..high - 1 that a programmer would most likely have written.
  [[nodiscard]] std::int64_t plainest_threshold(std::int64_t low, std::int64_t high) const;
  // That the feature is at most `threshold`, or else that it is above.
  [[nodiscard]] std::string describe(std::int64_t threshold, bool at_most) const;
};

// The plainest first, since the first wins where several explain the same choices.
std::span<const Feature> features();

// Throws if there is none.
const Feature& feature_named(std::string_view name);

}  // namespace stepcheck::squid
