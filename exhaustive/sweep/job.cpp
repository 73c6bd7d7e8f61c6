#include "exhaustive/sweep/job.hpp"

#include <fmt/format.h>

#include "exhaustive/report/standing.hpp"
#include "exhaustive/sweep/wrong_solutions.hpp"

namespace stepcheck {
namespace {

std::vector<Task> tasks_of(const Job& job) {
  Selection selection = job.sweep.selection;
  // Named domains, checkpoints and shards need all their rows.
  selection.puts_off_counting = job.ends_at_a_failure && selection.sizes.time_seconds &&
                                selection.domains.empty() && !job.checkpoint &&
                                selection.shard.count == 1;
  std::vector<Domain> domains;
  for (const auto& [problem, subjects] : job.entries)
    std::ranges::copy(problem->domains(), std::back_inserter(domains));
  for (const std::string& name : selection.domains) named(domains, "domain", name, &Domain::name);

  std::vector<Task> tasks;
  const auto demand_cases = [&](const char* what, const std::string& name, auto field) {
    if (std::ranges::any_of(tasks, [&](const Task& task) {
          return task.job.*field == name || !task.subject->traits().runnable;
        }))
      return;
    throw Refusal(fmt::format("the selection matches no case for the {} {} (see stepcheck list)",
                              what, name));
  };
  for (const auto& [problem, subjects] : job.entries) {
    const bool each_alone = job.sweep.many_programs || subjects.size() > 1;
    for (const auto& subject : make_subjects(*problem, subjects, job.sweep.threads, each_alone)) {
      std::ranges::move(plan(subject, selection), std::back_inserter(tasks));
    }
  }
  for (const std::string& name : selection.domains) demand_cases("domain", name, &RowJob::domain);
  for (const std::string& name : job.named_problems)
    demand_cases("problem", name, &RowJob::problem);
  for (const std::string& name : job.named_solvers) demand_cases("solver", name, &RowJob::solver);
  if (tasks.empty()) throw Refusal("the selection matches no case (see stepcheck list)");
  for (Task& task : tasks) {
    if (job.ends_at_a_failure) task.failure_limit = {.count = 1};
  }
  return tasks;
}

// Refuses reports that cannot be written, or would replace one of the job's own files.
void demand_usable(const Job& job, const std::vector<Task>& tasks) {
  Names files;
  if (job.checkpoint) files.push_back(*job.checkpoint);
  for (const auto& [problem, subjects] : job.entries)
    std::ranges::copy(problem->origin().files, std::back_inserter(files));
  for (const Task& task : tasks)
    std::ranges::copy(task.subject->traits().files, std::back_inserter(files));
  demand_usable(job.destinations, files);
}

}  // namespace

Status run_job(Job job) {
  demand_usable(job, {});
  std::vector<Task> tasks = tasks_of(job);
  demand_usable(job, tasks);

  std::optional<Checkpoint> checkpoint;
  // A program that does not compile has no progress to keep.
  if (job.checkpoint && (tasks.size() > 1 || tasks.front().subject->traits().runnable)) {
    job.sweep.checkpoint = &checkpoint.emplace(*job.checkpoint);
    if (job.has_a_random_seed && checkpoint->stored()) {
      job.sweep.selection.seed = checkpoint->stored()->seed;
      for (Task& task : tasks) task.seed = job.sweep.selection.seed;
    }
  }

  std::vector<std::shared_ptr<const Problem>> problems;
  std::size_t subjects = 0;
  for (const Job::Entry& entry : job.entries) {
    entry.problem->demand_sound();
    problems.push_back(entry.problem);
    subjects += entry.subjects.size();
  }
  std::optional<Catches> catches;
  const auto catch_wrong = [&] {
    catches = catch_wrong_solutions(problems, *job.wrong_solutions, job.sweep, subjects);
  };
  // Under a time, wrong solutions come first, so that what they leave of it is used too.
  const std::optional<double> seconds = job.sweep.selection.sizes.time_seconds;
  if (job.wrong_solutions && seconds && !tasks.front().subject->is_built_in()) {
    catch_wrong();
    job.sweep.seconds_left = *seconds - catches->seconds;
  }

  Report report = run_sweep(std::move(tasks), job.sweep);
  // Canaries are built on the right solvers, so they mean nothing once one has crashed or hung. One
  // program's own trouble, such as a missing compiler, says nothing of the others.
  const bool is_sound =
      !has_general_fault(report) && report.stopped_by.empty() &&
      std::ranges::none_of(report.rows, [](const Row& row) { return row.crash.has_value(); });
  if (job.wrong_solutions && !catches && !is_sound) {
    if (std::ranges::any_of(problems, [](auto& one) { return !one->origin().wrong.empty(); }))
      report.notes.emplace_back("the wrong solutions were not run");
  } else if (job.wrong_solutions && !catches) {
    const double start = now_seconds();
    guarded(report, report.faults, catch_wrong);
    report.seconds += now_seconds() - start;
  }
  if (catches) {
    report.canaries = catches->canaries;
    if (report.stopped_by.empty()) report.stopped_by = catches->stopped_by;
  }
  return publish(std::move(report), job.destinations);
}

}  // namespace stepcheck
