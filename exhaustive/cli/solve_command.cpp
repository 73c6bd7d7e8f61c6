#include <fmt/core.h>

#include "exhaustive/cli/input.hpp"
#include "exhaustive/cli/shared_options.hpp"
#include "exhaustive/subject/lookup.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/terminal.hpp"

namespace stepcheck {
namespace {

int solve_input(const Arguments& arguments) {
  const Problem& problem = problem_named(arguments.positionals[0]);
  const SolverEntry& solver = solver_of(problem, arguments);
  const std::string& name = solver.info.name;
  const Trial trial =
      problem.run_one(name, legal_input(problem, read_file("-", text_bytes_max)), Path::scalar);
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
  const bool as_asked = solver.expected && trial.verdict.kind != Kind::runtime_error;
  return exit_code(as_asked ? Status::pass : Status::fail);
}

}  // namespace

Command solve_command() {
  return {.name = "solve",
          .usage = "PROBLEM [--solver NAME]",
          .summary = "Answer the input on standard input, in the judge's format",
          .positionals_min = 1,
          .positionals_max = 1,
          .options = {solver_option()},
          .examples = {"solve squid --solver shortest < input.txt"},
          .run = solve_input};
}

}  // namespace stepcheck
