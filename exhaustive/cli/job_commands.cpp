// The commands that run many cases into a report: `sweep`, `judge` and `hunt`.
#include "exhaustive/cli/commands.hpp"
#include "exhaustive/folder/open.hpp"
#include "exhaustive/judge/program.hpp"
#include "exhaustive/judge/solutions.hpp"
#include "exhaustive/process/runners.hpp"
#include "exhaustive/subject/lookup.hpp"
#include "exhaustive/subject/tests.hpp"
#include "exhaustive/sweep/programs.hpp"
#include "exhaustive/sweep/sweep.hpp"
#include "exhaustive/sweep/wrong_solutions.hpp"
#include "exhaustive/system/cores.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/signals.hpp"
#include "exhaustive/system/terminal.hpp"

namespace stepcheck {
namespace {

// Takes the checkpoint, and refuses paths that cannot be written or are among `files_in_use`.
struct Job {
  Job(Command command, const Options& options, Words files_in_use)
      : sweep{command, options.job, options.shard, thread_count(options.threads)},
        seed(options.seed.value) {
    sweep.start = options.start;
    // Before a checkpoint or a test makes this process large.
    if (!files_in_use.empty()) runners = Runners::for_threads(sweep.threads);
    if (options.checkpoint) {
      sweep.checkpoint = &checkpoint.emplace(*options.checkpoint);
      if (options.seed.random && checkpoint->stored()) seed = checkpoint->stored()->seed;
      files_in_use.push_back(*options.checkpoint);
    }
    demand_usable(options.destinations,
                  concatenated({files_in_use, test_files_of(options.selection.tests)}));
  }

  std::shared_ptr<const Runners> runners;
  std::optional<Checkpoint> checkpoint;
  SweepOptions sweep;
  std::uint64_t seed;
};

DomainChoice choose_domains(const Problem& problem, const Options& options, const Job& job) {
  DomainChoice choice{problem, options.selection, job.seed, options.job};
  for (const std::string& name : options.selection.domains) domain_named(choice.all(), name);
  return choice;
}

std::vector<Task> tasks_of_programs(const Problem& problem, const Names& files,
                                    const Options& options, const Job& job) {
  const DomainChoice choice = choose_domains(problem, options, job);
  std::vector<Task> tasks;
  for (const auto& program : make_programs(problem, files, options.subject, job.sweep.threads)) {
    std::ranges::move(choice.tasks_for(program, options.shard.count), std::back_inserter(tasks));
  }
  return tasks;
}

int run_one_subject(Command command, const Problem& problem, const Options& options) {
  const SubjectOptions who = options_in(problem, options.subject);
  Job job{command, options, who.file ? Words{*who.file} : who.command};
  const DomainChoice choice = choose_domains(problem, options, job);
  const auto subject = make_subject(problem, who, job.sweep.threads);
  // Only now is it known which files a command is made of.
  demand_usable(options.destinations, subject->traits().files);
  // There is no progress to keep.
  if (!subject->traits().runnable) job.sweep.checkpoint = nullptr;
  return exit_code(publish(run_sweep(choice.tasks_for(subject, options.shard.count), job.sweep),
                           options.destinations));
}

std::shared_ptr<const Problem> open_for_a_job(const std::string& name, const Options& options) {
  catch_interrupts();
  demand_usable(options.destinations, files_of_problem(name));
  return open_problem(name, thread_count(options.threads));
}

int sweep_folders(const Options& options) {
  std::vector<std::pair<std::shared_ptr<const Problem>, Names>> folders;
  Words files;
  for (const std::string& name : options.operands) {
    if (!names_a_problem_folder(name)) {
      open_problem(name);
      throw Refusal("sweep takes built-in problems or folders, not both");
    }
    const auto problem = open_for_a_job(name, options);
    Names solutions = options.selection.solvers.empty() ? right_solutions(*problem) : Names{};
    for (const std::string& solver : options.selection.solvers)
      add_once(solutions, solution_named(*problem, solver));
    files.insert(files.end(), solutions.begin(), solutions.end());
    folders.emplace_back(problem, solutions);
  }
  const Job job{Command::sweep, options, files};
  std::vector<Task> tasks;
  for (const auto& [problem, solutions] : folders) {
    std::ranges::move(tasks_of_programs(*problem, solutions, options, job),
                      std::back_inserter(tasks));
  }
  Report report = run_sweep(tasks, job.sweep);
  for (const auto& [problem, solutions] : folders) {
    if (!options.selection.solvers.empty() || !report.faults.empty()) break;
    catch_wrong_solutions(*problem, options.selection, options.subject, job.sweep, report);
  }
  return exit_code(publish(std::move(report), options.destinations));
}

}  // namespace

int sweep_solvers(const Options& options) {
  if (std::ranges::any_of(options.operands, names_a_problem_folder)) return sweep_folders(options);
  for (const std::string& name : options.operands) open_problem(name);
  if (options.operands.empty() && path_exists("stepcheck.toml")) {
    warn("this sweeps the built-in problems; for the one in this folder, run stepcheck sweep .");
  }
  if (options.subject.memory_limit || options.subject.sanitize || options.subject.cold) {
    throw Refusal("--memory-limit, --sanitize and --cold need a problem folder");
  }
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
  const auto opened = open_for_a_job(options.problem, options);
  const Problem& problem = *opened;
  const std::optional<std::string>& first = options.subject.file;
  const ProgramSettings& listed = problem.description().programs;
  // A folder that the problem lists as a solution is one program of several sources.
  const auto is_one = [&](const std::string& path) {
    return !is_folder(path) || contains(listed.accepted, path) || contains(listed.wrong, path);
  };
  if (!first || !options.subject.command.empty() || (options.operands.empty() && is_one(*first))) {
    return run_one_subject(Command::judge, problem, options);
  }
  Names paths = options.operands;
  paths.insert(paths.begin(), *first);
  const Names files = find_programs(paths);
  Job job{Command::judge, options, files};
  job.sweep.many_programs = true;
  return exit_code(publish(run_sweep(tasks_of_programs(problem, files, options, job), job.sweep),
                           options.destinations));
}

int hunt_worst_cases(const Options& options) {
  const auto opened = open_for_a_job(options.problem, options);
  const Problem& problem = *opened;
  Options hunt = options;
  hunt.job.time_seconds = options.job.time_seconds.value_or(20);
  if (!hunt.subject.file && hunt.subject.command.empty()) {
    if (!hunt.subject.solver)
      hunt.subject.solver = problem.solvers().empty() ? right_solutions(problem).front()
                                                      : problem.solvers().front().info.name;
  }
  // A problem with no search has few inputs, or counts no steps, and is swept instead.
  for (const Domain& domain : problem.domains()) {
    if (domain.search) hunt.selection.domains.push_back(domain.name);
  }
  if (hunt.selection.domains.empty() && problem.description().location) {
    warn("a search needs `input` and `steps` in stepcheck.toml; without them, none is made");
    // Unless it has very few inputs, since domains of a fixed size could outlast the time.
    const auto is_all = [](const Domain& domain) {
      return domain.use == DomainUse::if_it_fits && domain.size(0) <= 100;
    };
    for (const Domain& domain : problem.domains()) {
      if (domain.sampled() && std::ranges::none_of(problem.domains(), is_all))
        hunt.selection.domains.push_back(domain.name);
    }
  }
  return run_one_subject(Command::hunt, problem, hunt);
}

}  // namespace stepcheck
