#include "exhaustive/sweep/details.hpp"

#include <algorithm>
#include <utility>

#include "exhaustive/replay/counterexample.hpp"
#include "exhaustive/subject/replay_line.hpp"
#include "exhaustive/sweep/stopping.hpp"

namespace stepcheck {

void add_details(const Task& task, Row& row, double since, Names& notes) {
  if (row.tally.cases == 0) return;
  const Subject& subject = *task.subject;
  row.worst_input = task.input_at(row.tally.worst.index);
  row.worst_replay = replay_line(subject, row.worst_input);
  if (row.tally.usage) row.slowest_input = task.input_at(row.tally.usage->slowest_index);
  row.counterexamples.clear();
  for (const auto& [kind, failure] : row.tally.failure_kinds) {
    const std::uint64_t index = failure.first_index;
    row.counterexamples.push_back(
        {.kind = kind,
         .index = index,
         .input = task.input_at(index),
         .replay_by_index =
             task.domain.search ? "" : replay_line(subject, task.domain.name, task.seed, index)});
    investigate(subject, failure.evidence, shrink_budget(subject.traits(), kind, since),
                row.counterexamples.back(), notes);
  }
}

void report_vector_check(const Task& task, Row& row, Report& report) {
  const VectorCheck check = std::exchange(row.tally.vector, {});
  if (!check.target.empty()) add_once(report.vector.targets, check.target);
  report.vector.cases_compared += check.cases_compared;
  const std::string lead = "the vector and scalar paths disagree: ";
  const auto says_so = [&](const std::string& fault) { return fault.starts_with(lead); };
  if (!check.first_disagreement || std::ranges::any_of(report.faults, says_so)) return;
  report.faults.push_back(lead +
                          replay_line(*task.subject, task.input_at(*check.first_disagreement)));
}

}  // namespace stepcheck
