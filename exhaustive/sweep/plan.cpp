#include "exhaustive/sweep/plan.hpp"

#include <bit>

#include "exhaustive/subject/replay_line.hpp"
#include "exhaustive/subject/tests.hpp"

namespace stepcheck {
namespace {

// A domain of up to this many cases runs cold, and is drawn if it can be. A built-in problem's is
// finished in spite of failures, unless those take long; a folder's cases may be large.
constexpr std::uint64_t few_cases = 100;
constexpr std::uint64_t program_failures_max = 5;

bool suits(const Domain& domain, const Subject& subject, const Selection& selection) {
  const bool is_for_programs =
      domain.use == DomainUse::programs_that_pass ||
      (domain.as<SearchMethod>() != nullptr && (!selection.by_name || selection.domains.empty()));
  if (subject.is_built_in() && is_for_programs) return false;
  if (!selection.domains.empty()) return contains(selection.domains, domain.name);

  // It takes the place of three domains.
  const auto fits = [&](const Domain& one) {
    return one.use == DomainUse::if_it_fits && one.size(0) <= 3 * case_budget(subject, one);
  };
  if (domain.use == DomainUse::if_it_fits) return fits(domain);
  if (domain.use == DomainUse::unless_all_fits &&
      std::ranges::any_of(subject.problem().domains(), fits))
    return false;
  if (const auto* scaled = domain.as<Scaled>();
      scaled != nullptr && selection.sizes.small_max == 0 &&
      scaled->scale_for(case_budget(subject, domain)) == 0)
    return false;
  return subject.is_built_in() || domain.use != DomainUse::built_in_solvers;
}

Task put_off(const std::shared_ptr<const Subject>& subject, const Domain& domain) {
  return {.subject = subject,
          .domain = &domain,
          .job = {.problem = subject->problem().description().name,
                  .solver = subject->traits().info.name,
                  .domain = domain.name},
          .is_put_off = true};
}

}  // namespace

std::uint64_t FailureLimit::counted_in(const Tally& tally) const {
  std::uint64_t sum = 0;
  for (const auto& [kind, failure] : tally.failure_kinds) sum += counts(kind) ? failure.count : 0;
  return sum;
}

std::uint64_t case_budget(const Subject& subject, const Domain& domain) {
  const double rate = subject.traits().cases_per_second;
  // Five domains share about ten seconds.
  if (domain.seconds_per_case > 0)
    return static_cast<std::uint64_t>(std::max(5.0, 2.5 / (1 / rate + domain.seconds_per_case)));
  // However soon a program starts, its plan has to be printed and read.
  return static_cast<std::uint64_t>(4 * (subject.is_built_in() ? rate : std::min(rate, 20'000.0)));
}

Task plan(const std::shared_ptr<const Subject>& subject, const Domain& domain,
          const Selection& selection, std::optional<std::uint64_t> cases_at_most) {
  const Problem& problem = subject->problem();
  const SubjectTraits& traits = subject->traits();
  const JobOptions& sizes = selection.sizes;
  const auto* const files = domain.as<Files>();
  const bool is_search = domain.as<SearchMethod>() != nullptr;
  const std::uint64_t budget = case_budget(*subject, domain);

  Task task{subject, &domain, selection.seed};
  if (const auto* scaled = domain.as<Scaled>())
    task.scale = sizes.small_max != 0 ? sizes.small_max : std::max(1UL, scaled->scale_for(budget));
  // Few samples ask for a short run, but a shorter search than this finds nothing.
  task.search_cases = std::min(budget, std::max(1'000UL, sizes.samples.value_or(budget)));
  task.samples = sizes.samples;
  RowJob& job = task.job;
  job = {.problem = problem.description().name,
         .solver = traits.info.name,
         .domain = domain.name,
         .revision = traits.info.revision,
         .bound = traits.info.bound,
         .limit = problem.description().limit.steps,
         .step_name = std::string{problem.description().limit.noun},
         .domain_size = domain.size(task.scale),
         // Where the sizes rest on an estimate, and the user has given only a time.
         .may_end_sooner = domain.seconds_per_case > 0 && sizes.time_seconds && !sizes.samples &&
                           sizes.small_max == 0 && selection.domains.empty(),
         .fingerprint = problem.origin().fingerprint + traits.fingerprint +
                        (files != nullptr ? files->fingerprint : 0)};
  if (job.domain_size) {
    job.cases_asked = std::min(*job.domain_size, cases_at_most.value_or(cases_max));
  } else if (cases_at_most || (!is_search && (sizes.samples || !sizes.time_seconds))) {
    job.cases_asked = cases_at_most.value_or(sizes.samples.value_or(budget));
  }

  task.in_blocks = subject->is_built_in() && !is_search && files == nullptr;
  // Enough blocks for every thread and shard. Stored checkpoints and shards depend on these sizes.
  if (task.in_blocks && !traits.info.is_slow())
    job.block = std::clamp(std::bit_floor(cases_wanted(job) / 128), 1UL, block_cases_max);
  if (subject->is_built_in()) return task;

  const bool are_few = cases_wanted(job) <= few_cases;
  if (!are_few && files == nullptr && !traits.options.program.cold) task.start = Start::warm;
  task.failure_limit.count = program_failures_max;
  if (are_few && !problem.origin().is_a_folder) task.failure_limit.counts = is_costly_to_repeat;
  return task;
}

std::vector<Task> plan(const std::shared_ptr<const Subject>& subject, const Selection& selection) {
  const SubjectTraits& traits = subject->traits();
  std::vector<Task> tasks;
  for (const Domain& domain : subject->problem().domains()) {
    if (!suits(domain, *subject, selection)) continue;
    if (!traits.runnable) return {plan(subject, domain, selection, selection.shard.count)};
    if (selection.puts_off_counting && domain.as<Fixed>() != nullptr &&
        domain.use != DomainUse::if_it_fits) {
      tasks.push_back(put_off(subject, domain));
      continue;
    }
    const bool prefix_only =
        !selection.by_name && traits.info.is_slow() && domain.as<Files>() == nullptr;
    tasks.push_back(
        plan(subject, domain, selection,
             prefix_only ? std::optional{traits.info.default_cases_max} : std::nullopt));
    tasks.back().job.prefix_only = prefix_only;
  }
  return tasks;
}

Row row_of(const Task& task) {
  const Domain& domain = *task.domain;
  const std::uint64_t size = task.job.domain_size.value_or(cases_max);
  const bool is_search = domain.as<SearchMethod>() != nullptr && !task.job.cases_asked;
  const bool is_drawn = size <= few_cases && domain.as<Files>() == nullptr;
  return {.job = task.job,
          .all_inputs = domain.is_every_input_at(size),
          .small_max = task.scale,
          .time_limit = task.subject->traits().time_limit,
          .search = is_search ? std::optional{Search{}} : std::nullopt,
          .grid = is_drawn ? task.subject->problem().description().grid : std::nullopt};
}

std::string replay_line(const Task& task, std::uint64_t index, const Tally& tally) {
  const Subject& subject = *task.subject;
  const std::string input = task.input_at(index, tally);
  const bool is_short = suits_a_command_line(input);
  if (const auto* files = task.domain->as<Files>()) {
    const std::string& path = files->paths.at(index);
    if (!is_short || tests_in({path}).front().answer) return replay_line_for_file(subject, path);
  }
  if (is_short || !task.domain->is_repeatable()) return replay_line(subject, input);
  return replay_line(subject, task.domain->name, task.seed, index);
}

}  // namespace stepcheck
