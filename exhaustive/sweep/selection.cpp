#include "exhaustive/sweep/selection.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "exhaustive/subject/lookup.hpp"
#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/names.hpp"
#include "exhaustive/system/phrases.hpp"
#include "exhaustive/system/terminal.hpp"

namespace stepcheck {
namespace {

bool selects(const Names& names, const std::string& name) {
  return names.empty() || contains(names, name);
}

void add_tasks(const Problem& problem, const Selection& selection, const Sizes& sizes,
               const BuiltInOptions& options, std::vector<Task>& tasks) {
  for (const auto& [info, expected_failure] : problem.solvers()) {
    const bool named = contains(selection.solvers, info.name);
    if (!named && (expected_failure || !selection.solvers.empty())) continue;
    const auto subject = built_in(problem, info, options);
    for (const DomainInfo& domain : problem.domains()) {
      if (domain.use == DomainUse::judge_after_pass) continue;
      if (!selects(selection.domains, domain.name)) continue;
      if (named || !info.is_slow()) {
        tasks.push_back(task_for(subject, domain, sizes));
      } else {
        tasks.push_back(make_task(subject, domain, sizes.domain, info.default_cases_max));
        tasks.back().job.prefix_only = true;
      }
    }
  }
}

void warn_of_idle(const char* what, const Names& names, const std::vector<Task>& tasks,
                  std::string RowJob::*field) {
  for (const std::string& name : names) {
    const auto uses_it = [&](const Task& task) { return task.job.*field == name; };
    if (std::ranges::any_of(tasks, uses_it)) continue;
    warn(fmt::format("the {} {} has no case in this selection", what, name));
  }
}

}  // namespace

Task task_for(std::shared_ptr<const Subject> subject, const DomainInfo& domain,
              const Sizes& sizes) {
  return make_task(std::move(subject), domain, sizes.domain,
                   domain.sampled() ? sizes.samples : std::nullopt);
}

std::vector<Task> select_sweep(const Selection& selection, const Sizes& sizes,
                               const BuiltInOptions& options) {
  const Problems problems = select_problems(selection.problems);
  demand_known_solvers(problems, selection.solvers);
  demand_known_domains(problems, selection.domains);
  std::vector<Task> tasks;
  for (const Problem* problem : problems) add_tasks(*problem, selection, sizes, options, tasks);
  if (tasks.empty()) {
    throw Refusal(fmt::format(
        "the selection matches no case: sweep runs {} on no domain of {} (see stepcheck list)",
        selection.solvers.empty() ? "its solvers" : joined(selection.solvers),
        joined(selection.domains)));
  }
  warn_of_idle("problem", selection.problems, tasks, &RowJob::problem);
  warn_of_idle("solver", selection.solvers, tasks, &RowJob::solver);
  warn_of_idle("domain", selection.domains, tasks, &RowJob::domain);
  return tasks;
}

std::vector<DomainInfo> select_judge_domains(const Problem& problem, const Names& names) {
  demand_known_domains({&problem}, names);
  std::vector<DomainInfo> domains = problem.domains();
  std::erase_if(domains, [&](const DomainInfo& domain) {
    return names.empty() ? domain.use == DomainUse::sweep : !contains(names, domain.name);
  });
  return domains;
}

}  // namespace stepcheck
