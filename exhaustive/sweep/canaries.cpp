#include "exhaustive/sweep/canaries.hpp"

#include "exhaustive/subject/built_in.hpp"
#include "exhaustive/subject/lookup.hpp"
#include "exhaustive/sweep/engine.hpp"

namespace stepcheck {

std::vector<CanaryResult> run_canaries(std::span<const Problem* const> problems, Path path,
                                       const std::string& called_as) {
  constexpr std::uint64_t case_count = 8;
  constexpr DomainOptions fixed_options{.seed = 1, .small_max = case_count};
  std::vector<CanaryResult> results;
  for (const Problem* problem : problems) {
    for (const auto& [info, expected] : problem->solvers()) {
      if (!expected) continue;
      const Task task =
          make_task(built_in(*problem, info, {.path = path}),
                    domain_named(*problem, expected->domain), fixed_options, case_count);
      const EngineResult result =
          run_task(task, {}, {.interruptible = false, .called_as = called_as});
      const bool caught = result.findings.tally.failure_kinds.contains(expected->kind) &&
                          !result.findings.vector.first_disagreement && !result.stuck;
      results.push_back({task.job.problem, info.name, expected->kind, caught});
    }
  }
  return results;
}

}  // namespace stepcheck
