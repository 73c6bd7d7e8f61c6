#include "exhaustive/sweep/row_details.hpp"

#include "exhaustive/replay/counterexample.hpp"
#include "exhaustive/replay/replay_line.hpp"

namespace stepcheck {
namespace {

std::optional<Attempt> evidence_for(const EngineResult& result, Kind kind, std::uint64_t index) {
  if (result.stuck && result.stuck->index == index) return result.stuck->attempt;
  const auto kept = result.findings.evidence.find(kind);
  if (kept == result.findings.evidence.end()) return std::nullopt;
  return *kept->second;
}

}  // namespace

void add_details(const std::string& called_as, const Task& task, const EngineResult& result,
                 Row& row) {
  if (row.tally.cases == 0) return;
  const Subject& subject = *task.subject;
  const auto input_at = [&](std::uint64_t index) {
    return subject.problem().input_at(task.source, index);
  };
  row.worst_input = input_at(row.tally.worst_index);
  row.worst_replay = replay_line(called_as, subject, row.worst_input);
  if (row.tally.usage) row.slowest_input = input_at(row.tally.usage->slowest_index);
  for (const auto& [kind, failure] : row.tally.failure_kinds) {
    const std::uint64_t index = failure.first_index;
    row.counterexamples.push_back(investigate(
        called_as, subject, {kind, index, input_at(index), evidence_for(result, kind, index)}));
    row.counterexamples.back().replay_by_index =
        replay_line(called_as, subject, task.source, index);
  }
}

}  // namespace stepcheck
