// The commands that run many cases into a report: `sweep`, `judge` and `hunt`.
#include "exhaustive/cli/commands.hpp"
#include "exhaustive/judge/program.hpp"
#include "exhaustive/subject/lookup.hpp"
#include "exhaustive/sweep/sweep.hpp"
#include "exhaustive/system/cores.hpp"
#include "exhaustive/system/signals.hpp"

namespace stepcheck {
namespace {

// Takes the checkpoint, and refuses paths that cannot be written or are among `files_in_use`.
struct Job {
  Job(Command command, const Options& options, Words files_in_use)
      : sweep{command, options.job, options.shard, thread_count(options.threads)},
        seed(options.seed.value) {
    if (options.checkpoint) {
      sweep.checkpoint = &checkpoint.emplace(*options.checkpoint);
      if (options.seed.random && checkpoint->stored()) seed = checkpoint->stored()->seed;
      files_in_use.push_back(*options.checkpoint);
    }
    demand_usable(options.destinations, files_in_use);
  }

  std::optional<Checkpoint> checkpoint;
  SweepOptions sweep;
  std::uint64_t seed;
};

int run_one_subject(Command command, const Problem& problem, const Options& options) {
  catch_interrupts();
  const auto subject = make_subject(problem, options.subject, thread_count(options.threads));
  Job job{command, options, subject->traits().files};
  std::vector<Task> tasks =
      select_domains(subject, options.selection.domains, job.seed, options.job);
  if (!subject->traits().runnable) {
    // One case for each shard says it all, and there is no progress to keep.
    tasks = {make_task(subject, tasks.front().domain, job.seed, options.job, options.shard.count)};
    job.sweep.checkpoint = nullptr;
  }
  Report report = run_sweep(tasks, job.sweep);
  if (!subject->traits().in_process) add_notes(*subject, report);
  return exit_code(publish(std::move(report), options.destinations));
}

}  // namespace

int sweep_solvers(const Options& options) {
  catch_interrupts();
  Selection selection = options.selection;
  selection.problems = options.operands;
  const Job job{Command::sweep, options, {}};
  Report report =
      run_sweep(select_sweep(selection, options.subject, job.seed, options.job), job.sweep);
  if (selection.solvers.empty()) {
    run_canaries(select_problems(selection.problems), options.subject.path, report);
  }
  return exit_code(publish(std::move(report), options.destinations));
}

int judge_program(const Options& options) {
  const Problem& problem = problem_named(options.problem);
  for (const std::string& name : options.selection.domains) domain_named(problem.domains(), name);
  return run_one_subject(Command::judge, problem, options);
}

int hunt_worst_cases(const Options& options) {
  const Problem& problem = problem_named(options.problem);
  Options hunt = options;
  hunt.job.time_seconds = options.job.time_seconds.value_or(20);
  if (!hunt.subject.file && hunt.subject.command.empty()) {
    hunt.subject.solver = solver_named(problem.solvers(), options.subject.solver).info.name;
  }
  // A problem with no search has few enough inputs to be swept instead.
  for (const Domain& domain : problem.domains()) {
    if (domain.search) hunt.selection.domains.push_back(domain.name);
  }
  return run_one_subject(Command::hunt, problem, hunt);
}

}  // namespace stepcheck
