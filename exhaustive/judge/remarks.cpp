#include "exhaustive/judge/remarks.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "exhaustive/subject/built_in.hpp"
#include "exhaustive/subject/lookup.hpp"
#include "exhaustive/system/errors.hpp"

namespace stepcheck {
namespace {

void add_best_plan(const Problem& problem, Report& report) {
  Row& worst = *std::ranges::max_element(report.rows, {},
                                         [](const Row& row) { return row.tally.max_steps; });
  const std::string& solver = problem.description().best_solver;
  if (worst.tally.max_steps == 0 || solver.empty()) return;
  const Trial best =
      built_in(problem, solver_named(problem, solver).info, {})->attempt(worst.worst_input).trial;
  if (best.verdict.passed())
    worst.best_plan = {best.verdict.steps, best.outcome.claim == Claim::shortest};
}

void add_partial_score(const Subject& program, Report& report) {
  const auto& score = program.problem().description().partial_score;
  if (!score || status_of(report) != Status::fail) return;
  if (!program.attempt(score->input).trial.verdict.passed()) return;
  report.notes.push_back(fmt::format("it is right for {}, so it scores {} of {}", score->what,
                                     score->points, score->points_max));
}

}  // namespace

void add_remarks(const Subject& program, Report& report) {
  try {
    add_partial_score(program, report);
    add_best_plan(program.problem(), report);
  } catch (const Interrupted&) {
    return;
  }
}

}  // namespace stepcheck
