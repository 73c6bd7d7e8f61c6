#include "exhaustive/replay/shrink.hpp"

#include <set>
#include <utility>

#include "exhaustive/system/clock.hpp"
#include "exhaustive/system/supervisor.hpp"
#include "properties/core/hash.hpp"

namespace stepcheck {
namespace {

constexpr std::size_t long_input_bytes = 1'000;
// The shorter an input is, the less a yet shorter one is worth waiting for.
constexpr std::size_t untried_per_byte = 16;

struct Shrinker {
  const Subject& subject;
  const ShrinkBudget& budget;
  std::string& input;
  Trial& trial;
  Names& notes;
  // It gets no verdicts, and leaves the trial as it is.
  bool is_quick = false;
  // Of the time limit, for a quick one.
  double share = 1;
  bool has_given_up = false;
  std::set<std::uint64_t> tried;
  double costly = 0;
  bool has_descended = false;
  bool has_met_broken_rules = false;

  [[nodiscard]] bool may_go_on(double deadline) const {
    return !has_given_up && costly < static_cast<double>(budget.costly_attempts) &&
           now_seconds() <= deadline;
  }

  bool fails_alike(const std::string& smaller) {
    std::optional<Trial> again;
    if (!is_quick) again = subject.attempt(smaller, budget.start);
    // A crash or a time-out needs no answer, so the reference is not asked.
    if (is_quick && ended_properly(trial.verdict.kind))
      again = subject.attempt_unconfirmed(smaller);
    // A slow reference that has had its share of the run still answers a cold start.
    if (again && again->unanswered && again->verdict.passed() && budget.start == Start::warm)
      again = subject.attempt(smaller, Start::cold);
    const auto kind = again ? again->verdict.kind : subject.ending_on(smaller, budget.start, share);
    has_given_up = !kind;
    costly += kind && is_costly_to_repeat(*kind) ? share : 0;
    if (kind != trial.verdict.kind) return false;
    if (!is_quick) trial = std::move(*again);
    return true;
  }

  // Returns whether that way gave the new input.
  bool try_way(const SimplerInputs& simpler, std::size_t way, bool is_untried = false) {
    try {
      auto smaller = simpler.at(way);
      // A few digits less do not make up for the values that have been lowered.
      const bool must_be_far_shorter = has_descended && is_untried;
      if (!smaller || (is_untried && smaller->size() >= input.size()) ||
          (must_be_far_shorter && 8 * smaller->size() > 7 * input.size()) ||
          !tried.insert(hash_bytes(*smaller)).second ||
          (is_untried && subject.problem().objection_to(*smaller)))
        return false;
      if (!fails_alike(*smaller)) return false;
      input = std::move(*smaller);
      return true;
    } catch (const BrokenRules& error) {
      if (!std::exchange(has_met_broken_rules, true))
        add_once(notes, std::string{"while shrinking, "} + error.what());
      return false;
    }
  }

  // Each source has a share of the time. Returns whether any gave the new input.
  bool try_the_untried(double seconds) {
    bool shrank = false;
    for (const SimplerInputs& source : budget.untried) {
      const double end = std::min(budget.deadline, now_seconds() + seconds);
      for (std::size_t way = 0;
           way < std::min(source.ways, untried_per_byte * input.size()) && may_go_on(end); ++way)
        shrank = try_way(source, way, true) || shrank;
    }
    return shrank;
  }

  // Each pass tries each way to shrink once, going on from every success.
  void descend() {
    const std::size_t attempts_max = tried.size() + budget.attempts;
    for (bool shrank = true; std::exchange(shrank, false);) {
      SimplerInputs simpler = subject.problem().simpler_inputs(input);
      for (std::size_t way = 0; way < simpler.ways; ++way) {
        if (tried.size() >= attempts_max || !may_go_on(budget.deadline)) return;
        if (!try_way(simpler, way)) continue;
        simpler = subject.problem().simpler_inputs(input);
        has_descended = true;
        shrank = true;
      }
    }
  }

  void run() {
    // Each step from a long input is slow, above all with a brute force.
    if (input.size() > long_input_bytes) try_the_untried(2);
    descend();
    if (try_the_untried(budget.seconds_for_more)) descend();
  }
};

// A process for each try would cost far more than a built-in solver does, so all share one.
void run_in_a_child(Shrinker& quick) {
  const auto work = [&](const WorkerSlot& slot) {
    slot.in_flight = 0;
    quick.run();
    slot.send(quick.input);
  };
  const auto crash = supervise({.hang_seconds = quick.subject.traits().time_limit,
                                .work = work,
                                .receive = [&](std::string_view input) { quick.input = input; }});
  quick.has_given_up = crash.has_value();
}

}  // namespace

void shrink(const Subject& subject, const ShrinkBudget& budget, std::string& input, Trial& trial,
            Names& notes) {
  Shrinker careful{subject, budget, input, trial, notes};
  // Only the last input needs a verdict.
  const bool has_a_quick_way =
      subject.is_built_in() ? ended_properly(trial.verdict.kind)
                            : !ended_properly(trial.verdict.kind) || budget.start == Start::warm;
  if (has_a_quick_way) {
    std::string smallest = input;
    // What outlasts its time on a short input mostly never ends, and a tenth of the time tells.
    const bool may_be_endless =
        trial.verdict.kind == Kind::time_limit && input.size() <= long_input_bytes;
    Shrinker quick{subject, budget, smallest, trial, notes, true, may_be_endless ? 0.1 : 1};
    subject.is_built_in() ? run_in_a_child(quick) : quick.run();
    const SimplerInputs last{1, [&](std::size_t /*way*/) { return std::optional{smallest}; }};
    if (!quick.has_given_up && (smallest == input || careful.try_way(last, 0))) return;
  }
  careful.run();
}

}  // namespace stepcheck
