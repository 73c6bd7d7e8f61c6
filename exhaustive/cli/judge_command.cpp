#include "exhaustive/cli/shared_options.hpp"
#include "exhaustive/cli/sweep_request.hpp"
#include "exhaustive/judge/remarks.hpp"
#include "exhaustive/system/signals.hpp"

namespace stepcheck {
namespace {

constexpr std::uint64_t failures_max = 5;

int judge_program(const Arguments& arguments) {
  catch_interrupts();
  const Problem& problem = problem_named(arguments.positionals[0]);
  const auto domains = select_judge_domains(problem, arguments.values("--domain"));
  const ProgramOptions options = program_options_of(arguments);
  const Pace pace = pace_of(options);
  SweepRequest request =
      sweep_request_of(arguments, "judge", {pace.samples, pace.small_max},
                       options.command.empty() ? Words{options.file} : options.command);
  request.options.failures_max = failures_max;

  const auto [subject, compiled] = prepare_program(problem, options, request.options.threads);
  std::vector<Task> tasks;
  tasks.reserve(domains.size());
  for (const DomainInfo& domain : domains)
    tasks.push_back(task_for(subject, domain, request.sizes));
  if (!compiled) {
    // One case says it all, and every shard must say it.
    tasks = {make_task(subject, domains.front(), request.sizes.domain, 1)};
    request.options.shard = {};
    request.options.checkpoint = nullptr;
  }
  Report report = run_sweep(tasks, request.options);
  add_remarks(*subject, report);
  return static_cast<int>(publish(std::move(report), request.destinations));
}

}  // namespace

Command judge_command() {
  return {.name = "judge",
          .usage = "PROBLEM [FILE] [OPTIONS] [-- COMMAND...]",
          .summary = "Check your own program: a source file, an executable or a command",
          .positionals_min = 1,
          .positionals_max = 2,
          .takes_command = true,
          .options = combined({program_options(), sweep_options()}),
          .examples = {"judge squid mine.cpp", "judge bishop Main.java --strict --html report.html",
                       "judge pacman --time-limit 2s -- node mine.js"},
          .run = judge_program};
}

}  // namespace stepcheck
