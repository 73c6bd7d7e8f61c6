#include "exhaustive/cli/shared_options.hpp"
#include "exhaustive/cli/values.hpp"
#include "exhaustive/hunt/hunt.hpp"
#include "exhaustive/subject/lookup.hpp"
#include "exhaustive/sweep/selection.hpp"
#include "exhaustive/sweep/sweep.hpp"
#include "exhaustive/system/signals.hpp"

namespace stepcheck {
namespace {

// For a problem whose inputs are few enough to need no search.
Report sweep_instead(const Problem& problem, const std::string& solver,
                     const HuntOptions& options) {
  const JobOptions job{.small_max = 1, .time_seconds = options.seconds};
  const std::vector<Task> tasks = select_sweep({{problem.description().name}, {solver}, {}},
                                               {{options.seed, job.small_max}, {}}, {});
  return run_sweep(tasks, {.command = "hunt",
                           .called_as = options.called_as,
                           .seed = options.seed,
                           .job = job,
                           .threads = options.threads});
}

int hunt_worst_cases(const Arguments& arguments) {
  catch_interrupts();
  const Problem& problem = problem_named(arguments.positionals[0]);
  const SolverInfo& solver = solver_of(problem, arguments).info;
  const HuntOptions options{arguments.called_as, seed_of(arguments), threads_of(arguments),
                            arguments.parsed("--time", parse_seconds).value_or(20)};
  const Destinations destinations = destinations_of(arguments, {});
  Report report = problem.search_spaces().empty() ? sweep_instead(problem, solver.name, options)
                                                  : hunt(*built_in(problem, solver, {}), options);
  return exit_code(publish(std::move(report), destinations));
}

}  // namespace

Command hunt_command() {
  return {.name = "hunt",
          .usage = "PROBLEM [--solver NAME] [OPTIONS]",
          .summary = "Search for the inputs that cost a solver the most steps",
          .positionals_min = 1,
          .positionals_max = 1,
          .options = combined({{solver_option(),
                                {"--time", "T", "How long to search; default 20s"},
                                seed_option(),
                                threads_option()},
                               report_flags(),
                               {save_failures_option()}}),
          .examples = {"hunt squid --solver floor --time 5s",
                       "hunt squid --solver nearest --time 10m --seed random"},
          .run = hunt_worst_cases};
}

}  // namespace stepcheck
