#include "exhaustive/sweep/details.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "exhaustive/judge/program.hpp"
#include "exhaustive/replay/counterexample.hpp"
#include "exhaustive/subject/replay_line.hpp"
#include "exhaustive/sweep/stopping.hpp"
#include "exhaustive/system/clock.hpp"

namespace stepcheck {

namespace {

// Those of the domain `small` that were left out when failures piled up.
SimplerInputs untried_small_inputs(const Part& part, const Counterexample& example, bool sharded) {
  for (std::size_t at = 0; at < part.tasks.size(); ++at) {
    const Task& task = part.tasks[at];
    const Row& row = part.rows[at];
    if (!task.domain.scale_for || task.subject->traits().in_process ||
        row.tally.failure_kinds.contains(example.kind) ||
        (row.ending != Ending::skipped && row.ending != Ending::stopped_early))
      continue;
    const std::uint64_t first = sharded ? 0 : row.tally.drawn();
    return {task.job.cases_asked.value_or(first) - first,
            [&task, first, size = example.input.size()](std::size_t way) {
              const std::string input = task.input_at(first + way);
              const bool serves =
                  input.size() < size && !task.subject->problem().objection_to(input);
              return serves ? std::optional{input} : std::nullopt;
            }};
  }
  return {};
}

void add_cases(const Part& part, std::size_t at, double since, Report& report) {
  const Task& task = part.tasks[at];
  Row& row = part.rows[at];
  row.worst_input = excerpt_of_input(task.input_at(row.tally.worst.index));
  row.worst_replay = replay_line(task, row.tally.worst.index);
  if (row.tally.usage)
    row.slowest_input = excerpt_of_input(task.input_at(row.tally.usage->slowest_index));
  row.counterexamples.clear();
  for (const auto& [kind, failure] : row.tally.failure_kinds) {
    const std::uint64_t index = failure.first_index;
    const bool has_an_index = !task.domain.search && !task.domain.file_at;
    Counterexample& example = row.counterexamples.emplace_back(Counterexample{
        .kind = kind,
        .index = index,
        .input = task.input_at(index),
        .replay = replay_line(task, index),
        .replay_by_index =
            has_an_index ? replay_line(*task.subject, task.domain.name, task.seed, index) : "",
        .file = task.domain.file_at ? task.domain.file_at(index) : ""});
    ShrinkBudget budget = shrink_budget(task.subject->traits(), kind, since);
    if (budget.attempts > 0)
      budget.smallest = untried_small_inputs(part, example, report.shards.count > 1);
    investigate(*task.subject, failure.evidence, budget, example, report.notes);
  }
}

void add_partial_score(const Part& part, Report& report) {
  const auto& score = part.subject().problem().description().partial_score;
  const bool earned = score && part.subject().attempt(score->input, {}).verdict.passed();
  part.rows.front().partial_score = earned ? score->points : 0;
  if (!earned || report.many_programs || part.subject().traits().in_process) return;
  report.notes.push_back(fmt::format("it is right for {}, so it scores {} of {}", score->what,
                                     score->points, score->points_max));
}

void add_best_plan(const Part& part) {
  Row& worst = *std::ranges::max_element(part.rows, {},
                                         [](const Row& row) { return row.tally.max_steps(); });
  const Problem& problem = part.subject().problem();
  const std::string& solver = problem.description().best_solver;
  if (worst.tally.max_steps() == 0 || solver.empty()) return;
  const Trial best = make_subject(problem, {.solver = solver})->attempt(worst.worst_input, {});
  if (best.verdict.passed())
    worst.best_plan = {best.verdict.steps, best.outcome.claim == Claim::shortest};
}

}  // namespace

void add_details(const Part& part, Report& report) {
  const SubjectTraits& traits = part.subject().traits();
  const double since = now_seconds();
  // The verdict stands without these, so trouble only costs them.
  try {
    for (std::size_t at = 0; at < part.rows.size(); ++at) {
      if (part.rows[at].tally.cases > 0) add_cases(part, at, since, report);
    }
    if (part.has_failed() && !traits.options.command.empty()) {
      report.notes.push_back("the command ran in an empty folder, as " +
                             joined(traits.command, " "));
    }
    if (part.has_failed()) add_partial_score(part, report);
    if (!traits.in_process && !report.many_programs) add_best_plan(part);
  } catch (const Interrupted&) {
    return;
  } catch (const std::exception& error) {
    add_once(report.notes, fmt::format("some notes are missing: {}", error.what()));
  }
}

}  // namespace stepcheck
