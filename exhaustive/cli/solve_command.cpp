#include <fmt/core.h>

#include "exhaustive/cli/commands.hpp"
#include "exhaustive/judge/program.hpp"
#include "exhaustive/subject/lookup.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/terminal.hpp"

namespace stepcheck {

int solve_input(const Options& options) {
  const Problem& problem = problem_named(options.problem);
  const BuiltInSolver& solver = solver_named(problem, options.subject.solver);
  const std::string& name = solver.info.name;
  const std::string input = legal_input(problem, read_file("-", text_bytes_max));
  const Trial trial =
      make_subject(problem, {.solver = name, .path = Path::scalar})->attempt(input, {});
  print(trial.output);
  if (trial.verdict.passed()) {
    if (name == problem.description().best_solver && trial.outcome.claim != Claim::shortest) {
      warn("the search ran out of its budget, so this plan may not be the shortest");
    }
    return 0;
  }
  warn(fmt::format("this answer fails with {}: {}", name_of(trial.verdict.kind),
                   trial.verdict.message));
  // A canary's wrong answer is what was asked for, so that it can stand in for a wrong program.
  const bool as_asked = solver.expected && ended_properly(trial.verdict.kind);
  return exit_code(as_asked ? Status::pass : Status::fail);
}

}  // namespace stepcheck
