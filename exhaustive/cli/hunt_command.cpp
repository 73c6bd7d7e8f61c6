#include "exhaustive/cli/commands.hpp"
#include "exhaustive/hunt/hunt.hpp"
#include "exhaustive/judge/program.hpp"
#include "exhaustive/subject/lookup.hpp"
#include "exhaustive/system/cores.hpp"
#include "exhaustive/system/signals.hpp"

namespace stepcheck {

int hunt_worst_cases(const Options& options) {
  catch_interrupts();
  const Problem& problem = problem_named(options.problem);
  const auto subject =
      make_subject(problem, {.solver = solver_named(problem, options.subject.solver).info.name});
  const JobOptions job{.time_seconds = options.job.time_seconds.value_or(20)};
  const int threads = thread_count(options.threads);
  demand_usable(options.destinations, {});
  // A problem with no search space has few enough inputs to need no search.
  Report report = problem.search_spaces().empty()
                      ? run_sweep(select_domains(subject, {}, options.seed.value, job),
                                  {Command::hunt, job, {}, threads})
                      : hunt(subject, options.seed.value, threads, *job.time_seconds);
  return exit_code(publish(std::move(report), options.destinations));
}

}  // namespace stepcheck
