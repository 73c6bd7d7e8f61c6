#include "exhaustive/sweep/task.hpp"

#include <algorithm>
#include <bit>

#include "exhaustive/report/shard.hpp"
#include "exhaustive/subject/replay_line.hpp"

namespace stepcheck {

std::uint64_t case_budget(const Subject& subject, const Domain& domain) {
  const double rate = subject.traits().cases_per_second;
  if (domain.seconds_per_case == 0) return static_cast<std::uint64_t>(4 * rate);
  // Five domains share about ten seconds.
  return static_cast<std::uint64_t>(std::max(5.0, 2.5 / (1 / rate + domain.seconds_per_case)));
}

bool runs_in_blocks(const Subject& subject, const Domain& domain) {
  return subject.traits().in_process && !domain.search && !domain.file_at;
}

Task make_task(std::shared_ptr<const Subject> subject, const Domain& domain, std::uint64_t seed,
               const JobOptions& options, std::optional<std::uint64_t> cases_at_most) {
  const Description& problem = subject->problem().description();
  const SubjectTraits& traits = subject->traits();
  const std::uint64_t budget = case_budget(*subject, domain);
  RowJob job{.problem = problem.name,
             .solver = traits.info.name,
             .domain = domain.name,
             .revision = traits.info.revision,
             .bound = traits.info.bound,
             .limit = problem.limit.steps,
             .step_name = std::string{problem.limit.noun},
             .fingerprint = problem.fingerprint + traits.fingerprint + domain.fingerprint};
  const bool chooses = domain.scale_for && options.small_max == 0;
  if (!domain.sampled()) {
    job.domain_size = domain.size(chooses ? std::max<std::uint64_t>(1, domain.scale_for(budget))
                                          : options.small_max);
    job.cases_asked = std::min(*job.domain_size, cases_at_most.value_or(cases_max));
  } else if (cases_at_most || (!domain.search && (options.samples || !options.time_seconds))) {
    job.cases_asked = cases_at_most.value_or(options.samples.value_or(budget));
  }
  job.may_end_sooner = domain.seconds_per_case > 0 && !options.time_seconds &&
                       (domain.sampled() ? !options.samples : chooses);
  // Enough blocks for every thread and shard. Stored checkpoints and shards depend on these sizes.
  if (runs_in_blocks(*subject, domain) && !traits.info.is_slow()) {
    job.block =
        std::clamp<std::uint64_t>(std::bit_floor(cases_wanted(job) / 128), 1, block_cases_max);
  }
  return {std::move(subject), domain, seed, std::move(job)};
}

bool may_run_warm(const Task& task, std::uint64_t index) {
  if (task.domain.hand_picked || task.job.domain_size.value_or(cases_max) <= 100) return false;
  // The slice thins out, since one of a fixed share would soon take most of the time.
  const std::uint64_t stride = index < 1'024 ? 128 : 512;
  return index % stride != 0;
}

std::string replay_line(const Task& task, std::uint64_t index) {
  const std::string input = task.input_at(index);
  if (suits_a_command_line(input) || task.domain.search) return replay_line(*task.subject, input);
  if (task.domain.file_at) return replay_line_for_file(*task.subject, task.domain.file_at(index));
  return replay_line(*task.subject, task.domain.name, task.seed, index);
}

Row row_of(const Task& task) {
  constexpr std::uint64_t places_max = 100;
  const bool drawn = task.job.domain_size.value_or(cases_max) <= places_max && !task.domain.file_at;
  return {.job = task.job,
          .all_inputs =
              task.domain.complete_size != 0 && task.job.domain_size == task.domain.complete_size,
          .search =
              task.domain.search && !task.job.cases_asked ? std::optional{Search{}} : std::nullopt,
          .grid = drawn ? task.subject->problem().description().grid : std::nullopt};
}

}  // namespace stepcheck
