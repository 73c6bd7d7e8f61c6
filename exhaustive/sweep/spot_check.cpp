#include "exhaustive/sweep/spot_check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "exhaustive/report/shard.hpp"
#include "exhaustive/subject/replay_line.hpp"
#include "exhaustive/system/signals.hpp"

namespace stepcheck {
namespace {

// A case that passed again, but with another answer.
struct Difference {
  const Subject* subject = nullptr;
  std::string input;
  Outcome outcome;
};

// A third of a second's worth. An older release stored none: 0 then stands for any digest.
std::vector<SpotCheck> checks_for(const Task& task, const Row& row, const Shards& shards) {
  std::vector<SpotCheck> checks = row.tally.spot_checks;
  if (checks.empty() && row.tally.cases > 0 && row.tally.failures() == 0) {
    const ShardedBlocks blocks{row.job, {shards.parts.front(), shards.count}};
    checks.emplace_back(row.tally.worst.index, 0);
    const std::uint64_t count = std::min(blocks.blocks_holding(row.tally.cases), spot_checks_max);
    for (std::uint64_t at = 0; at < count; ++at) checks.emplace_back(blocks.first_index(at), 0);
  }
  const double affordable = task.subject->traits().cases_per_second / 3;
  checks.resize(
      std::min(checks.size(), std::max<std::size_t>(4, static_cast<std::size_t>(affordable))));
  return checks;
}

bool answers_at_random(const std::vector<Difference>& differences) {
  // Programs seed their generators with the time in seconds.
  throw_if_interrupted(1.1);
  for (std::size_t run = 0; run < 24; ++run) {
    const auto& [subject, input, outcome] = differences[run % differences.size()];
    if (subject->attempt(input, {}).outcome != outcome) return true;
  }
  return false;
}

std::optional<Change> mended_failure(const Subject& subject, const Row& row) {
  for (const Counterexample& example : row.counterexamples) {
    if (!example.reproducible || is_costly_to_repeat(example.kind)) continue;
    if (subject.attempt(example.input, {}).verdict.kind == example.kind) continue;
    return Change{fmt::format("a case no longer fails with {}: {}", name_of(example.kind),
                              replay_line(subject, example.input))};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Change> spot_check(std::span<const Task> tasks, Report& report) {
  std::vector<Difference> differences;
  std::size_t compared = 0;
  for (std::size_t at = 0; at < tasks.size(); ++at) {
    const Subject& subject = *tasks[at].subject;
    Tally& tally = report.rows[at].tally;
    if (auto change = mended_failure(subject, report.rows[at])) return change;
    for (const auto& [index, digest] : checks_for(tasks[at], report.rows[at], report.shards)) {
      const std::string input = tasks[at].input_at(index);
      const Trial trial = subject.attempt(input, {});
      tally.retries += trial.retried ? 1 : 0;
      if (!trial.verdict.passed()) {
        return Change{fmt::format("a case that passed now fails with {}: {}",
                                  name_of(trial.verdict.kind), replay_line(subject, input)),
                      at, Failure{index, trial}};
      }
      if (digest == 0 && index != tally.worst.index) continue;
      ++compared;
      const bool same = digest == 0 ? trial.outcome.steps == tally.worst.steps
                                    : digest_of(index, trial.outcome) == digest;
      if (!same) differences.push_back({&subject, input, trial.outcome});
    }
  }
  if (differences.empty()) return std::nullopt;
  const Difference& first = differences.front();
  // A program that varies only now and then may not show that on demand.
  const bool is_rare = 16 * differences.size() < compared;
  if (first.subject->traits().in_process || !(is_rare || answers_at_random(differences))) {
    return Change{"a case gets another answer now: " + replay_line(*first.subject, first.input)};
  }
  add_once(report.notes, "the program's answers vary from run to run, so a replay may differ");
  return std::nullopt;
}

}  // namespace stepcheck
