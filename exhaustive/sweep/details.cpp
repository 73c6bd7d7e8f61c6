#include "exhaustive/sweep/details.hpp"

#include <fmt/format.h>

#include "exhaustive/replay/counterexample.hpp"
#include "exhaustive/subject/replay_line.hpp"
#include "exhaustive/system/clock.hpp"

namespace stepcheck {
namespace {

bool has_short_inputs(const Domain& domain) {
  return domain.as<Sampled>() != nullptr && domain.as<Sampled>()->varies_in_size;
}

// Inputs that the subject has not been given yet: those that are left of the small ones, and then
// further draws from the domains that have short ones.
std::vector<SimplerInputs> untried_inputs(const Part& part, Kind kind, bool is_sharded) {
  constexpr std::uint64_t ways_max = 3'000;
  std::vector<SimplerInputs> sources;
  for (std::size_t at = 0; at < part.tasks.size(); ++at) {
    const Task& task = part.tasks[at];
    const Tally& tally = part.rows[at].tally;
    const bool is_small = task.domain->as<Scaled>() != nullptr;
    if (is_small ? tally.failure_kinds.contains(kind) : !has_short_inputs(*task.domain)) continue;
    const std::uint64_t first = is_sharded ? 0 : tally.drawn();
    const std::uint64_t left = is_small ? cases_wanted(task.job) - first : ways_max;
    sources.push_back({std::min(left, ways_max), [&task, first](std::uint64_t way) {
                         const std::uint64_t index = first + way;
                         return std::optional{
                             task.subject->problem()
                                 .make_inputs(*task.domain, task.seed, {&index, 1}, task.start)
                                 .front()};
                       }});
  }
  return sources;
}

// `since` is when the run began to examine the subject's failures.
ShrinkBudget shrink_budget(const Part& part, Kind kind, double since, bool is_sharded) {
  const SubjectTraits& traits = part.subject().traits();
  // What is only just too slow makes a poor test, and each step towards it takes the whole limit.
  if (kind == Kind::compile_error || (kind == Kind::time_limit && traits.options.seeks_a_time_out))
    return {};
  if (part.subject().is_built_in())
    return {.attempts = kind == Kind::time_limit ? 0U : traits.info.is_slow() ? 60U : 2'000U};
  return {.attempts = is_costly_to_repeat(kind) ? 200U : 2'000U,
          .costly_attempts = 4,
          .deadline = since + 15,
          .start = traits.options.program.cold ? Start::cold : Start::warm,
          .untried = untried_inputs(part, kind, is_sharded)};
}

void add_cases(const Part& part, std::size_t at, double since, Report& report) {
  const Task& task = part.tasks[at];
  Row& row = part.rows[at];
  const Tally& tally = row.tally;
  row.worst_input = excerpt_of_input(task.input_at(tally.worst.index, tally));
  // Where no steps are counted, no case is the worst, and none is worth a file.
  if (!row.job.step_name.empty() || task.domain->is_repeatable())
    row.worst_replay = replay_line(task, tally.worst.index, tally);
  if (const auto* const scaled = task.domain->as<Scaled>();
      scaled != nullptr && row.ending == Ending::time_share && report.shards.count == 1) {
    const std::uint64_t scale = std::min(task.scale, scaled->scale_for(tally.drawn()));
    row.covered_max = scale > 0 && scaled->size(scale) <= tally.drawn() ? scale : 0;
  }
  if (tally.usage)
    row.slowest_input = excerpt_of_input(task.input_at(tally.usage->slowest_index, tally));

  row.counterexamples.clear();
  const auto* const files = task.domain->as<Files>();
  for (const auto& [kind, failure] : tally.failure_kinds) {
    const std::uint64_t index = failure.first_index;
    const bool has_an_index = task.domain->is_repeatable() && files == nullptr;
    Counterexample& example = row.counterexamples.emplace_back(Counterexample{
        .kind = kind,
        .index = index,
        .input = task.input_at(index, tally),
        .replay = replay_line(task, index, tally),
        .replay_by_index =
            has_an_index ? replay_line(*task.subject, task.domain->name, task.seed, index) : "",
        .file = files != nullptr ? files->paths.at(index) : ""});
    investigate(*task.subject, failure.evidence,
                shrink_budget(part, kind, since, report.shards.count > 1), example, report.notes);
  }
}

void add_partial_score(const Part& part, Report& report) {
  const auto& score = part.subject().problem().description().partial_score;
  const bool earned = score && part.subject().attempt(score->input).verdict.passed();
  part.rows.front().partial_score = earned ? score->points : 0;
  if (!earned || report.many_programs || part.subject().is_built_in()) return;
  report.notes.push_back(fmt::format("it is right for {}, so it scores {} of {}", score->what,
                                     score->points, score->points_max));
}

void add_best_plan(const Part& part) {
  // A checkpoint may hold that of what was then the worst row.
  for (Row& row : part.rows) row.best_plan.reset();
  Row& worst = *std::ranges::max_element(part.rows, {},
                                         [](const Row& row) { return row.tally.max_steps(); });
  const Problem& problem = part.subject().problem();
  const std::string& solver = problem.description().best_solver;
  if (worst.tally.max_steps() == 0 || solver.empty()) return;
  const Trial best = make_subject(problem, {BuiltIn{solver}})->attempt(worst.worst_input);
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
    if (part.has_failed() && std::holds_alternative<CommandLine>(traits.options.what)) {
      report.notes.push_back("the command ran in an empty folder, as " +
                             joined(traits.command, " "));
    }
    if (part.has_failed()) add_partial_score(part, report);
    if (!part.subject().is_built_in() && !report.many_programs) add_best_plan(part);
  } catch (const Interrupted&) {
    return;
  } catch (const std::exception& error) {
    add_once(report.notes, fmt::format("some notes are missing: {}", error.what()));
  }
}

}  // namespace stepcheck
