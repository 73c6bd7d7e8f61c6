#include "exhaustive/sweep/selection.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "exhaustive/judge/program.hpp"
#include "exhaustive/subject/lookup.hpp"
#include "exhaustive/subject/tests.hpp"
#include "exhaustive/system/errors.hpp"

namespace stepcheck {
namespace {

// It takes the place of three domains.
bool fits(const Domain& domain, const Subject& subject) {
  return domain.use == DomainUse::if_it_fits && domain.size(0) <= 3 * case_budget(subject, domain);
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

DomainChoice::DomainChoice(const Problem& problem, const Selection& selection, std::uint64_t seed,
                           const JobOptions& job)
    : domains_(domains_with_tests(problem, selection.tests)),
      names_(selection.domains),
      has_own_tests_(!selection.tests.empty()),
      seed_(seed),
      job_(job) {}

bool DomainChoice::suits(const Domain& domain, const Subject& subject) const {
  const bool in_process = subject.traits().in_process;
  if ((domain.search && contains(names_, domain.name)) || (domain.file_at && has_own_tests_))
    return true;
  if (in_process && domain.use == DomainUse::programs_that_pass) return false;
  if (!names_.empty()) return contains(names_, domain.name);
  if (domain.use == DomainUse::if_it_fits) return fits(domain, subject);
  const auto covers_it = [&](const Domain& other) { return fits(other, subject); };
  if (domain.part_of_all && std::ranges::any_of(domains_, covers_it)) return false;
  if (domain.scale_for && job_.small_max == 0 &&
      domain.scale_for(case_budget(subject, domain)) == 0)
    return false;
  return in_process || domain.use != DomainUse::built_in_solvers;
}

std::vector<Task> DomainChoice::tasks_for(const std::shared_ptr<const Subject>& subject,
                                          std::uint64_t shard_count, bool by_name) const {
  const SubjectTraits& traits = subject->traits();
  std::vector<Task> tasks;
  for (const Domain& domain : domains_) {
    const bool prefix_only = !by_name && traits.info.is_slow() && !domain.file_at;
    if (!suits(domain, *subject) || (prefix_only && domain.search)) continue;
    if (!traits.runnable) return {make_task(subject, domain, seed_, job_, shard_count)};
    tasks.push_back(
        make_task(subject, domain, seed_, job_,
                  prefix_only ? std::optional{traits.info.default_cases_max} : std::nullopt));
    tasks.back().job.prefix_only = prefix_only;
    // What was asked for by name is never left out.
    tasks.back().domain.added_later = domain.added_later && names_.empty();
  }
  return tasks;
}

std::vector<Task> select_sweep(const Selection& selection, SubjectOptions options,
                               std::uint64_t seed, const JobOptions& job) {
  const Problems problems = select_problems(selection.problems);
  std::vector<BuiltInSolver> solvers;
  std::vector<Domain> domains;
  std::vector<DomainChoice> choices;
  if (!selection.tests.empty() && problems.size() > 1)
    throw Refusal("--tests needs one problem to be named");
  for (const Problem* problem : problems) {
    const DomainChoice& choice = choices.emplace_back(*problem, selection, seed, job);
    solvers.insert(solvers.end(), problem->solvers().begin(), problem->solvers().end());
    domains.insert(domains.end(), choice.all().begin(), choice.all().end());
  }
  for (const std::string& name : selection.solvers) solver_named(solvers, name);
  for (const std::string& name : selection.domains) domain_named(domains, name);
  std::vector<Task> tasks;
  for (std::size_t at = 0; at < problems.size(); ++at) {
    for (const BuiltInSolver& solver : problems[at]->solvers()) {
      const bool by_name = contains(selection.solvers, solver.info.name);
      if (!by_name && (solver.expected || !selection.solvers.empty())) continue;
      options.solver = solver.info.name;
      std::ranges::move(choices[at].tasks_for(make_subject(*problems[at], options), 1, by_name),
                        std::back_inserter(tasks));
    }
  }
  demand_cases_for("problem", selection.problems, tasks, &RowJob::problem);
  demand_cases_for("solver", selection.solvers, tasks, &RowJob::solver);
  demand_cases_for("domain", selection.domains, tasks, &RowJob::domain);
  return tasks;
}

}  // namespace stepcheck
