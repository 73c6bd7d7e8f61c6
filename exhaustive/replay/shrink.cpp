#include "exhaustive/replay/shrink.hpp"

#include <set>
#include <utility>

#include "exhaustive/system/clock.hpp"
#include "properties/core/hash.hpp"

namespace stepcheck {
namespace {

struct Shrinker {
  const Subject& subject;
  const ShrinkBudget& budget;
  std::string& input;
  Trial& trial;
  Names& notes;
  std::set<std::uint64_t> tried;
  std::size_t costly = 0;
  bool has_met_broken_rules = false;

  [[nodiscard]] bool may_go_on(double deadline) const {
    return costly < budget.costly_attempts && now_seconds() <= deadline;
  }

  // Returns whether that way gave the new input.
  bool try_way(const SimplerInputs& simpler, std::size_t way) {
    try {
      auto smaller = simpler.at(way);
      if (!smaller || !tried.insert(hash_bytes(*smaller)).second) return false;
      Trial again = subject.attempt(*smaller, {});
      costly += is_costly_to_repeat(again.verdict.kind) ? 1U : 0U;
      if (again.verdict.kind != trial.verdict.kind) return false;
      input = std::move(*smaller);
      trial = std::move(again);
      return true;
    } catch (const BrokenRules& error) {
      if (!std::exchange(has_met_broken_rules, true))
        add_once(notes, std::string{"while shrinking, "} + error.what());
      return false;
    }
  }

  void try_the_smallest() {
    const double half_time = (now_seconds() + budget.deadline) / 2;
    for (std::size_t way = 0; way < budget.smallest.ways && may_go_on(half_time); ++way) {
      if (try_way(budget.smallest, way)) break;
    }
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
        shrank = true;
      }
    }
  }
};

}  // namespace

void shrink(const Subject& subject, const ShrinkBudget& budget, std::string& input, Trial& trial,
            Names& notes) {
  Shrinker shrinker{subject, budget, input, trial, notes};
  shrinker.try_the_smallest();
  shrinker.descend();
}

}  // namespace stepcheck
