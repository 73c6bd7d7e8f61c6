#include "exhaustive/sweep/selection.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "exhaustive/judge/program.hpp"
#include "exhaustive/subject/lookup.hpp"
#include "exhaustive/system/errors.hpp"

namespace stepcheck {
namespace {

bool is_selected(const Domain& domain, const Names& names, bool in_process) {
  if (domain.search && contains(names, domain.name)) return true;
  if (in_process && domain.use == DomainUse::programs_that_pass) return false;
  if (!names.empty()) return contains(names, domain.name);
  return in_process || domain.use != DomainUse::built_in_solvers;
}

void demand_cases_for(const char* what, const Names& names, const std::vector<Task>& tasks,
                      std::string RowJob::*field) {
  for (const std::string& name : names) {
    if (std::ranges::any_of(tasks, [&](const Task& task) { return task.job.*field == name; }))
      continue;
    throw Refusal(fmt::format("the selection matches no case for the {} {} (see stepcheck list)",
                              what, name));
  }
}

}  // namespace

std::vector<Task> select_domains(const std::shared_ptr<const Subject>& subject,
                                 const Names& domains, std::uint64_t seed, const JobOptions& job,
                                 bool by_name) {
  const SubjectTraits& traits = subject->traits();
  const bool prefix_only = !by_name && traits.info.is_slow();
  std::vector<Task> tasks;
  for (const Domain& domain : subject->problem().domains()) {
    if (!is_selected(domain, domains, traits.in_process) || (prefix_only && domain.search))
      continue;
    tasks.push_back(
        make_task(subject, domain, seed, job,
                  prefix_only ? std::optional{traits.info.default_cases_max} : std::nullopt));
    tasks.back().job.prefix_only = prefix_only;
    // What was asked for by name is never left out.
    tasks.back().domain.added_later = domain.added_later && domains.empty();
  }
  return tasks;
}

std::vector<Task> select_sweep(const Selection& selection, SubjectOptions options,
                               std::uint64_t seed, const JobOptions& job) {
  const Problems problems = select_problems(selection.problems);
  std::vector<BuiltInSolver> solvers;
  std::vector<Domain> domains;
  for (const Problem* problem : problems) {
    solvers.insert(solvers.end(), problem->solvers().begin(), problem->solvers().end());
    domains.insert(domains.end(), problem->domains().begin(), problem->domains().end());
  }
  for (const std::string& name : selection.solvers) solver_named(solvers, name);
  for (const std::string& name : selection.domains) domain_named(domains, name);
  std::vector<Task> tasks;
  for (const Problem* problem : problems) {
    for (const BuiltInSolver& solver : problem->solvers()) {
      const bool by_name = contains(selection.solvers, solver.info.name);
      if (!by_name && (solver.expected || !selection.solvers.empty())) continue;
      options.solver = solver.info.name;
      std::ranges::move(
          select_domains(make_subject(*problem, options), selection.domains, seed, job, by_name),
          std::back_inserter(tasks));
    }
  }
  demand_cases_for("problem", selection.problems, tasks, &RowJob::problem);
  demand_cases_for("solver", selection.solvers, tasks, &RowJob::solver);
  demand_cases_for("domain", selection.domains, tasks, &RowJob::domain);
  return tasks;
}

}  // namespace stepcheck
