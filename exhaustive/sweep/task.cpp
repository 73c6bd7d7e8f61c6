#include "exhaustive/sweep/task.hpp"

#include <algorithm>
#include <bit>

#include "exhaustive/report/shard.hpp"

namespace stepcheck {
namespace {

// Enough blocks for every thread and shard. Stored checkpoints and shards depend on these sizes.
std::uint64_t block_for(std::uint64_t cases) {
  return std::clamp<std::uint64_t>(std::bit_floor(cases / 128), 1, block_cases_max);
}

}  // namespace

RowJob job_of(const Subject& subject, const std::string& domain) {
  const Description& problem = subject.problem().description();
  const SolverInfo& solver = subject.traits().info;
  return {.problem = problem.name,
          .solver = solver.name,
          .domain = domain,
          .revision = solver.revision,
          .bound = solver.bound,
          .limit = problem.limit.steps,
          .step_name = std::string{problem.limit.noun}};
}

Task make_task(std::shared_ptr<const Subject> subject, const DomainInfo& domain,
               DomainOptions options, std::optional<std::uint64_t> cases_asked) {
  RowJob job = job_of(*subject, domain.name);
  job.cases_asked = cases_asked;
  if (!domain.sampled()) {
    job.domain_size = domain.size(options);
    job.cases_asked = std::min(*job.domain_size, cases_asked.value_or(cases_max));
  }
  job.block = subject->traits().slow ? 1 : block_for(cases_wanted(job));
  return {std::move(subject), {domain.name, options}, domain.use, std::move(job)};
}

bool has_heat_map(const Task& task) {
  return task.subject->problem().description().grid &&
         task.job.domain_size.value_or(cases_max) <= uncut_cases_max;
}

Row row_of(const Task& task) {
  return {.job = task.job,
          .grid = has_heat_map(task) ? task.subject->problem().description().grid : std::nullopt};
}

}  // namespace stepcheck
