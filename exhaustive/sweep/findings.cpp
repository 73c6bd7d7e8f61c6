#include "exhaustive/sweep/findings.hpp"

namespace stepcheck {

Findings Findings::of(const Task& task, std::uint64_t first, BlockResult& block) {
  Findings findings{.tally = Tally::of(first, block.outcomes), .vector = block.vector};
  const Problem& problem = task.subject->problem();
  if (has_heat_map(task)) {
    std::uint64_t index = first;
    for (const Outcome& outcome : block.outcomes) {
      findings.tally.heat.push_back({problem.start_place(problem.input_at(task.source, index++)),
                                     outcome.steps, outcome.kind != Kind::pass});
    }
  }
  std::uint64_t index = first;
  for (Attempt& attempt : block.attempts) {
    findings.tally.add({.notes = attempt.trial.notes,
                        .usage = Usage{attempt.cpu_seconds, index++, attempt.memory_bytes}});
    const Kind kind = attempt.trial.verdict.kind;
    if (kind != Kind::pass)
      findings.evidence.emplace(kind, std::make_shared<Attempt>(std::move(attempt)));
  }
  block.attempts.clear();
  return findings;
}

void Findings::add(const Findings& later) {
  for (const auto& [kind, attempt] : later.evidence) {
    // After resuming, the first of a kind may be counted without its evidence.
    if (!tally.failure_kinds.contains(kind)) evidence.emplace(kind, attempt);
  }
  tally.add(later.tally);
  if (!later.vector.target.empty()) vector.target = later.vector.target;
  vector.cases_compared += later.vector.cases_compared;
  if (!vector.first_disagreement) vector.first_disagreement = later.vector.first_disagreement;
}

}  // namespace stepcheck
