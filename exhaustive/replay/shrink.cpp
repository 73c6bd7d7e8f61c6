#include "exhaustive/replay/shrink.hpp"

#include <set>
#include <utility>

#include "exhaustive/system/clock.hpp"

namespace stepcheck {

void shrink(const Subject& subject, ShrinkBudget budget, std::string& input, Trial& trial) {
  std::set<std::string> tried;
  // Each pass tries each way to shrink once, going on from every success.
  for (bool shrank = true; std::exchange(shrank, false);) {
    auto simpler = subject.problem().simpler_inputs(input);
    for (std::size_t way = 0; way < simpler.size(); ++way) {
      if (tried.size() >= budget.attempts || now_seconds() > budget.deadline) return;
      if (!simpler[way] || !tried.insert(*simpler[way]).second) continue;
      Trial again = subject.attempt(*simpler[way], {});
      if (again.verdict.kind != trial.verdict.kind) continue;
      input = *simpler[way];
      trial = std::move(again);
      simpler = subject.problem().simpler_inputs(input);
      shrank = true;
    }
  }
}

}  // namespace stepcheck
