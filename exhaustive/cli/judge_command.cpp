#include "exhaustive/cli/shared_options.hpp"
#include "exhaustive/cli/sweep_request.hpp"
#include "exhaustive/judge/remarks.hpp"
#include "exhaustive/subject/lookup.hpp"
#include "exhaustive/system/phrases.hpp"
#include "exhaustive/system/signals.hpp"

namespace stepcheck {
namespace {

constexpr std::uint64_t failures_max = 5;

int judge_program(const Arguments& arguments) {
  catch_interrupts();
  const Problem& problem = problem_named(arguments.positionals[0]);
  const auto domains = select_judge_domains(problem, arguments.values("--domain"));
  const LocatedProgram located = locate_program(program_options_of(arguments));
  SweepRequest request = sweep_request_of(
      arguments, "judge", {located.pace.samples, located.pace.small_max}, located.words);
  request.options.failures_max = failures_max;

  const auto [subject, command] = prepare_program(problem, located, request.options.threads);
  std::vector<Task> tasks;
  tasks.reserve(domains.size());
  for (const DomainInfo& domain : domains)
    tasks.push_back(task_for(subject, domain, request.sizes));
  if (!command) {
    // Nothing can run. One case for each shard says it all, and there is no progress to keep.
    tasks = {
        make_task(subject, domains.front(), request.sizes.domain, request.options.shard.count)};
    request.options.checkpoint = nullptr;
  }
  Report report = run_sweep(tasks, request.options);
  add_remarks(*subject, report);
  if (command && !arguments.command.empty() && status_of(report) == Status::fail) {
    report.notes.push_back("the command ran in an empty folder, as " + joined(*command, " "));
  }
  return exit_code(publish(std::move(report), request.destinations));
}

}  // namespace

Command judge_command() {
  return {.name = "judge",
          .usage = "PROBLEM [FILE] [OPTIONS] [-- COMMAND...]",
          .summary = "Check your own program: a source file, an executable or a command",
          .positionals_min = 1,
          .positionals_max = 2,
          .takes_command = true,
          .options = combined({program_flags(), sweep_flags()}),
          .examples = {"judge squid mine.cpp", "judge bishop Main.java --strict --html report.html",
                       "judge pacman --time-limit 2s -- node mine.js"},
          .run = judge_program};
}

}  // namespace stepcheck
