// The commands that run many cases into a report: `sweep`, `judge` and `hunt`.
#include "exhaustive/cli/commands.hpp"
#include "exhaustive/hunt/hunt.hpp"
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
  catch_interrupts();
  const Problem& problem = problem_named(options.problem);
  for (const std::string& name : options.selection.domains) domain_named(problem.domains(), name);
  const auto program = make_subject(problem, options.subject, thread_count(options.threads));
  Job job{Command::judge, options, program->traits().files};
  std::vector<Task> tasks =
      select_domains(program, options.selection.domains, job.seed, options.job);
  if (!program->traits().runnable) {
    // One case for each shard says it all, and there is no progress to keep.
    tasks = {make_task(program, tasks.front().domain, job.seed, options.job, options.shard.count)};
    job.sweep.checkpoint = nullptr;
  }
  Report report = run_sweep(tasks, job.sweep);
  add_notes(*program, report);
  return exit_code(publish(std::move(report), options.destinations));
}

int hunt_worst_cases(const Options& options) {
  catch_interrupts();
  const Problem& problem = problem_named(options.problem);
  Options hunted = options;
  hunted.subject.solver = solver_named(problem.solvers(), options.subject.solver).info.name;
  hunted.job.time_seconds = options.job.time_seconds.value_or(20);
  const auto subject = make_subject(problem, hunted.subject);
  const Job job{Command::hunt, hunted, {}};
  // A problem with no search space has few enough inputs to need no search.
  Report report = problem.search_spaces().empty()
                      ? run_sweep(select_domains(subject, {}, job.seed, hunted.job), job.sweep)
                      : hunt(subject, job.seed, job.sweep.threads, *hunted.job.time_seconds);
  return exit_code(publish(std::move(report), options.destinations));
}

}  // namespace stepcheck
