#include "exhaustive/judge/program.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/phrases.hpp"

namespace stepcheck {
namespace {

void add_best_plan(const Problem& problem, Report& report) {
  Row& worst = *std::ranges::max_element(report.rows, {},
                                         [](const Row& row) { return row.tally.max_steps(); });
  const std::string& solver = problem.description().best_solver;
  if (worst.tally.max_steps() == 0 || solver.empty()) return;
  const Trial best = make_subject(problem, {.solver = solver})->attempt(worst.worst_input, {});
  if (best.verdict.passed()) {
    worst.best_plan = {best.verdict.steps, best.outcome.claim == Claim::shortest};
  }
}

void add_partial_score(const Subject& program, Report& report) {
  const auto& score = program.problem().description().partial_score;
  if (!score || !program.attempt(score->input, {}).verdict.passed()) return;
  report.notes.push_back(fmt::format("it is right for {}, so it scores {} of {}", score->what,
                                     score->points, score->points_max));
}

}  // namespace

void add_notes(const Subject& program, Report& report) {
  const bool failed = status_of(report) == Status::fail;
  if (failed && !program.traits().options.command.empty()) {
    report.notes.push_back("the command ran in an empty folder, as " +
                           joined(program.traits().command, " "));
  }
  // The verdict stands without these, so trouble only costs them.
  try {
    if (failed) add_partial_score(program, report);
    add_best_plan(program.problem(), report);
  } catch (const Interrupted&) {
    return;
  } catch (const std::exception& error) {
    report.notes.push_back(fmt::format("some notes are missing: {}", error.what()));
  }
}

}  // namespace stepcheck
