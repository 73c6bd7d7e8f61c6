// All that is kept of the cases that ran. Adding is commutative and ties go to the lowest index, so
// a tally does not depend on threads, shards or resuming. Only of notes on one topic, and of
// equally slow cases, is it the first that is kept.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "properties/core/problem.hpp"

namespace stepcheck {

struct FailureCount {
  std::uint64_t count = 0;
  std::uint64_t first_index = 0;
  bool operator==(const FailureCount&) const = default;
};

// Measured for a user's program only.
struct Usage {
  double slowest_seconds = 0;
  std::uint64_t slowest_index = 0;
  std::uint64_t peak_memory_bytes = 0;
  bool operator==(const Usage&) const = default;
};

struct Tally {
  std::uint64_t cases = 0;
  std::uint64_t digest = 0;
  std::uint64_t max_steps = 0;
  std::uint64_t worst_index = 0;
  std::uint64_t proven_shortest = 0;
  // Cases by their number of steps. It ends at max_steps.
  std::vector<std::uint64_t> histogram;
  std::map<Kind, FailureCount> failure_kinds;
  // Steps by start place, row by row.
  std::vector<PlaceValue> heat;
  Notes notes;
  std::optional<Usage> usage;

  // Of the cases from index `first` on.
  static Tally of(std::uint64_t first, std::span<const Outcome> outcomes);
  // `other` must hold none of these cases.
  void add(const Tally& other);
  [[nodiscard]] bool is_worse_than(const Tally& other) const;
  [[nodiscard]] std::uint64_t failures() const;
  bool operator==(const Tally&) const = default;
};

}  // namespace stepcheck
