// How a program chooses its rounds, as a decision tree.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "properties/squid/search/features.hpp"

namespace stepcheck::squid {

struct Rule {
  // A leaf has no feature and no branches.
  static Rule always(RoundKind kind) { return {.kind = kind}; }
  static Rule split(const Feature& feature, std::int64_t threshold, Rule at_most, Rule above) {
    return {&feature, threshold, {std::move(at_most), std::move(above)}};
  }

  [[nodiscard]] RoundKind choose(const Position& position) const;
  // Where the kind chosen is not legal, it rounds b down.
  [[nodiscard]] PlayedRound play(const Position& position) const;
  // Until a bucket is empty, or until a plan would be cut off.
  [[nodiscard]] std::int64_t pours_from(Position position) const;

  [[nodiscard]] bool ever(bool (*test)(RoundKind)) const;
  // After how many rounds, or pours, the count of them looks the same to the rule. 0 if never.
  [[nodiscard]] std::int64_t period(Feature::Form count) const;
  [[nodiscard]] std::size_t case_count() const;
  [[nodiscard]] std::string summary() const;

  bool operator==(const Rule&) const = default;

  const Feature* feature = nullptr;
  std::int64_t threshold = 0;
  // For a feature that is at most the threshold, and for one above it.
  std::vector<Rule> branches;
  RoundKind kind = RoundKind::b_down;
};

Rule rule_down();
// Unless a divides b.
Rule rule_up();
// Ties round down.
Rule rule_nearest();

}  // namespace stepcheck::squid
