#include "exhaustive/judge/warm/short_cut.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "exhaustive/system/phrases.hpp"

namespace stepcheck {
namespace {

// They tell what a start costs, and spare a short run the making of a parent.
constexpr std::uint64_t cold_passes_first = 4;
// For running one case over and over.
constexpr double pursuit_seconds_max = 120;

bool is_power_of_four(std::uint64_t number) {
  return std::has_single_bit(number) && std::countr_zero(number) % 2 == 0;
}

bool passes_warm_at_times(const CaseRuns& runs) {
  for (int again = 0; again < 3; ++again) {
    const WarmTrial warm = runs.warm();
    runs.end_parent();
    if (warm.trial && warm.trial->verdict.passed()) return true;
  }
  return false;
}

}  // namespace

Trial ShortCut::attempt(const CaseRuns& runs) const {
  if (record_->closed) return runs.cold();
  if (record_->cold_passes < cold_passes_first) return measure_cold_start(runs);
  auto [warm, doubt] = runs.warm();
  const bool failed = warm && !warm->verdict.passed();
  if (warm && doubt.empty() && is_near_a_limit(*warm, runs.limits)) doubt = "it comes near a limit";
  if (warm && !failed && doubt.empty()) {
    if (is_power_of_four(++record_->passes)) return compare_with_cold(*warm, runs);
    warm->warm = true;
    return *warm;
  }
  runs.end_parent();
  Trial cold = runs.cold();
  if (failed && cold.verdict.passed()) return pursue_failure(*warm, std::move(cold), runs);
  // A miss costs about two cold runs.
  if (++record_->misses >= 2 + record_->passes / 4) {
    record_->closed = true;
    if (cold.verdict.passed()) close(cold, doubt);
  }
  return cold;
}

Trial ShortCut::measure_cold_start(const CaseRuns& runs) const {
  Trial cold = runs.cold();
  if (!cold.verdict.passed()) return cold;
  // If two workers race here, either's figures will do.
  record_->cold_seconds = std::min<double>(record_->cold_seconds, cold.cpu_seconds);
  record_->cold_bytes = std::max<std::uint64_t>(record_->cold_bytes, cold.memory_bytes);
  ++record_->cold_passes;
  return cold;
}

// A cold run adds the start, and may compile code or collect garbage at other moments.
bool ShortCut::is_near_a_limit(const Trial& warm, const Limits& limits) const {
  return 2 * (record_->cold_seconds + warm.cpu_seconds) > limits.cpu_seconds ||
         record_->cold_bytes + 2 * warm.memory_bytes > limits.memory_bytes;
}

// For a difference that nobody has thought of.
Trial ShortCut::compare_with_cold(const Trial& warm, const CaseRuns& runs) const {
  Trial cold = runs.cold();
  if (cold.verdict.passed() && (cold.output == warm.output || record_->answers_vary)) return cold;
  for (int again = 0; again < 5 && cold.verdict.passed(); ++again) {
    const std::string before = std::exchange(cold, runs.cold()).output;
    if (cold.verdict.passed() && cold.output != before) {
      record_->answers_vary = true;
      return cold;
    }
  }
  record_->closed = true;
  if (cold.verdict.passed()) close(cold, "it answers otherwise from a warm start");
  return cold;
}

// The case failed warm and passed cold. If the program fails by chance, that one cold run proves
// little: it took all the warm runs so far to see it fail. So it gets several times as many.
Trial ShortCut::pursue_failure(const Trial& warm, Trial cold, const CaseRuns& runs) const {
  record_->closed = true;
  const bool by_chance = passes_warm_at_times(runs);
  const std::uint64_t runs_max = by_chance ? 100 + 4 * record_->passes : 5;
  std::uint64_t count = 1;
  for (double seconds = 0;
       cold.verdict.passed() && count < runs_max && seconds < pursuit_seconds_max; ++count) {
    cold = runs.cold();
    seconds += cold.cpu_seconds;
  }
  const std::string what = fmt::format("a case failed from a warm start with {} ({})",
                                       name_of(warm.verdict.kind), warm.verdict.message);
  if (!cold.verdict.passed()) {
    cold.notes["flaky"] =
        fmt::format("the program fails only now and then: {}, and then in 1 of {}", what,
                    count_of(count, "cold run"));
  } else if (by_chance) {
    cold.notes["flaky"] = fmt::format(
        "the program may fail now and then: {}, then passed warm and in {}; the rest ran cold",
        what, count_of(count, "cold run"));
  } else {
    close(cold, what + " but passes cold");
  }
  return cold;
}

void ShortCut::close(Trial& trial, const std::string& why) const {
  record_->closed = true;
  trial.notes["cold"] = "the program went on without warm starts, which is slower: " + why;
}

}  // namespace stepcheck
