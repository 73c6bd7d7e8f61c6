#include "exhaustive/program/warm/short_cut.hpp"

#include <algorithm>
#include <bit>
#include <thread>

#include "exhaustive/program/dialogue.hpp"
#include "exhaustive/program/warm/pursuit.hpp"

namespace stepcheck {
namespace {

// They tell what a start costs, and spare a short run the making of a parent.
constexpr std::uint64_t cold_passes_first = 4;
// By then, enough cases have run both ways to tell which is faster.
constexpr std::uint64_t passes_to_show_a_gain = 256;
// From here, a start is little beside the case.
constexpr std::size_t long_input_bytes = 100'000;

// The 1st, 4th, 16th and so on, and then one in 512.
bool is_compared(std::uint64_t number) {
  return (std::has_single_bit(number) && std::countr_zero(number) % 2 == 0) || number % 512 == 0;
}

bool passed(const Result& result) { return result.kind == Kind::pass; }

// Standard error is left out, since programs write their timings there.
bool are_alike(const Result& one, const Result& other) {
  if (const Dialogue* const own = one.dialogue.get()) {
    const Dialogue& its = *other.dialogue;
    return own->ended_in_yes == its.ended_in_yes &&
           (!own->ended_in_yes ||
            (own->sent == its.sent && are_alike(*own->interactor, *its.interactor)));
  }
  return one.exit_code == other.exit_code && one.output == other.output && one.files == other.files;
}

double cost_of(const Result& result) {
  const bool has_two = result.dialogue && result.dialogue->interactor;
  return result.cpu_seconds + (has_two ? result.dialogue->interactor->cpu_seconds : 0);
}

}  // namespace

void ShortCut::run(std::span<const Call> calls, std::vector<Result>& results) const {
  if (record_->closed || looks_heavy(calls.front()))
    return results.push_back(starts_.cold(calls.front()));
  if (record_->cold_passes < cold_passes_first)
    return results.push_back(measure_cold_start(calls.front()));
  for (auto call = calls.begin(); WarmResult & attempt : starts_.warm(calls)) {
    results.push_back(settle(*call++, attempt));
    if (!passed(results.back()) || !attempt.doubt.empty() || record_->closed) return;
  }
}

// It would probably have to run twice.
bool ShortCut::looks_heavy(const Call& call) const {
  return call.input.size() >= std::max(long_input_bytes, record_->heavy_bytes / 2);
}

Result ShortCut::measure_cold_start(const Call& call) const {
  Result cold = starts_.cold(call);
  if (!passed(cold)) return cold;
  // If two workers race here, either's figures will do.
  record_->cold_seconds = std::min<double>(record_->cold_seconds, cold.cpu_seconds);
  record_->cold_bytes = std::max<std::uint64_t>(record_->cold_bytes, cold.memory_bytes);
  ++record_->cold_passes;
  return cold;
}

Result ShortCut::settle(const Call& call, WarmResult& attempt) const {
  auto& [warm, doubt] = attempt;
  const bool failed = warm && !passed(*warm);
  if (warm && doubt.empty() && is_near_a_limit(*warm)) {
    doubt = "it comes near a limit";
    record_->heavy_bytes = call.input.size();
  }
  if (warm && !failed && doubt.empty()) {
    if (is_compared(++record_->passes)) return compare_with_cold(call, *warm);
    warm->warm = true;
    return std::move(*warm);
  }
  // A validator may say no to many inputs in a row by a failed assertion.
  const bool says_no = failed && doubt.empty() && warm->failed_an_assertion;
  if (says_no && call.is_only_a_sieve) return std::move(*warm);
  if (!says_no) starts_.end_parent();
  // Whoever gives a call less time wants no verdict on it.
  if (failed && warm->kind == Kind::time_limit && call.cpu_seconds) return std::move(*warm);
  Result cold = starts_.cold(call);
  // Rewound, a solution may run on and fail before the interactor gets to say no.
  if (cold.dialogue && !cold.dialogue->ended_in_yes) return cold;
  if (failed && passed(cold)) return pursue_failure(call, *warm, std::move(cold));
  record_->waste += cold.failed_an_assertion ? 1 : 16;
  if (record_->waste >= 32 + 4 * record_->passes) {
    close();
    if (passed(cold)) close(cold, doubt);
  }
  return cold;
}

// A cold run adds the start, and may compile code or collect garbage at other moments.
bool ShortCut::is_near_a_limit(const Result& warm) const {
  return 2 * (record_->cold_seconds + warm.cpu_seconds) > starts_.limits.cpu_seconds ||
         record_->cold_bytes + 2 * warm.memory_bytes > starts_.limits.memory_bytes;
}

// For a difference that nobody has thought of.
Result ShortCut::compare_with_cold(Call call, const Result& warm) const {
  // A cut-off that a warm run keeps to may be shorter than a start.
  call.cpu_seconds.reset();
  Result cold = starts_.cold(call);
  record_->compared_warm_seconds += cost_of(warm);
  record_->compared_cold_seconds += cost_of(cold);
  if (record_->passes >= passes_to_show_a_gain &&
      record_->compared_warm_seconds > record_->compared_cold_seconds)
    close();
  if (passed(cold) && (are_alike(cold, warm) || record_->answers_vary)) return cold;
  for (int left = 5; left > 0 && passed(cold); --left) {
    // A seed from time(0) changes no sooner.
    if (left == 1) std::this_thread::sleep_for(std::chrono::seconds{1});
    const Result before = std::exchange(cold, starts_.cold(call));
    if (passed(cold) && !are_alike(cold, before)) {
      record_->answers_vary = true;
      return cold;
    }
  }
  close();
  if (passed(cold)) close(cold, "it answers otherwise from a warm start");
  return cold;
}

Result ShortCut::pursue_failure(const Call& call, const Result& warm, Result cold) const {
  close();
  const auto warm_seconds = [&] {
    const auto again = starts_.warm({&call, 1}).front().result;
    starts_.end_parent();
    return again && passed(*again) ? std::optional{again->cpu_seconds} : std::nullopt;
  };
  const auto cold_seconds = [&] {
    cold = starts_.cold(call);
    return passed(cold) ? std::optional{cold.cpu_seconds} : std::nullopt;
  };
  Notes notes = pursue(warm.kind, "the program " + warm.ending, record_->passes, cold.cpu_seconds,
                       starts_.limits.cpu_seconds, {warm_seconds, cold_seconds});
  cold.notes.merge(notes);
  return cold;
}

void ShortCut::close(Result& result, const std::string& why) const {
  close();
  result.notes.merge(gone_cold(why));
}

}  // namespace stepcheck
