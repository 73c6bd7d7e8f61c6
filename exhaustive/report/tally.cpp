#include "exhaustive/report/tally.hpp"

#include <algorithm>
#include <tuple>

#include "properties/core/hash.hpp"

namespace stepcheck {
namespace {

void add_usage(Usage& usage, const Usage& other) {
  if (other.slowest_seconds > usage.slowest_seconds) {
    usage.slowest_seconds = other.slowest_seconds;
    usage.slowest_index = other.slowest_index;
  }
  usage.peak_memory_bytes = std::max(usage.peak_memory_bytes, other.peak_memory_bytes);
}

}  // namespace

Tally Tally::of(std::uint64_t first, std::span<const Outcome> outcomes) {
  Tally tally{.cases = outcomes.size()};
  std::uint64_t index = first;
  for (const Outcome& outcome : outcomes) {
    const std::uint64_t kind_and_steps =
        (std::uint64_t{static_cast<std::uint8_t>(outcome.kind)} << 32U) | outcome.steps;
    tally.digest += hash_words(index, outcome.input_hash, outcome.plan_hash, kind_and_steps);
    if (outcome.steps >= tally.histogram.size()) {
      tally.histogram.resize(outcome.steps + std::size_t{1});
      tally.max_steps = outcome.steps;
      tally.worst_index = index;
    }
    ++tally.histogram[outcome.steps];
    tally.proven_shortest += outcome.claim == Claim::shortest ? 1 : 0;
    if (outcome.kind != Kind::pass) {
      ++tally.failure_kinds.try_emplace(outcome.kind, FailureCount{0, index}).first->second.count;
    }
    ++index;
  }
  return tally;
}

bool Tally::is_worse_than(const Tally& other) const {
  if (cases == 0 || other.cases == 0) return cases != 0;
  return max_steps != other.max_steps ? max_steps > other.max_steps
                                      : worst_index < other.worst_index;
}

void Tally::add(const Tally& other) {
  if (other.is_worse_than(*this)) {
    max_steps = other.max_steps;
    worst_index = other.worst_index;
  }
  cases += other.cases;
  digest += other.digest;
  proven_shortest += other.proven_shortest;
  histogram.resize(std::max(histogram.size(), other.histogram.size()));
  for (std::size_t steps = 0; steps < other.histogram.size(); ++steps) {
    histogram[steps] += other.histogram[steps];
  }
  for (const auto& [kind, theirs] : other.failure_kinds) {
    FailureCount& ours = failure_kinds.try_emplace(kind, FailureCount{0, UINT64_MAX}).first->second;
    ours.count += theirs.count;
    ours.first_index = std::min(ours.first_index, theirs.first_index);
  }
  heat.insert(heat.end(), other.heat.begin(), other.heat.end());
  std::sort(heat.begin(), heat.end(), [](const PlaceValue& one, const PlaceValue& next) {
    return std::tie(one.place.row, one.place.column) < std::tie(next.place.row, next.place.column);
  });
  notes.insert(other.notes.begin(), other.notes.end());
  if (other.usage) add_usage(usage ? *usage : usage.emplace(*other.usage), *other.usage);
}

std::uint64_t Tally::failures() const {
  std::uint64_t count = 0;
  for (const auto& [kind, failure] : failure_kinds) count += failure.count;
  return count;
}

}  // namespace stepcheck
