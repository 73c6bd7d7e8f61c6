// Made-up reports for tests.
#pragma once

#include "exhaustive/report/report.hpp"
#include "exhaustive/report/shard.hpp"

namespace stepcheck {

// One shard of a job of 40 cases. The most steps, 9, come first at index 9. Indexes 13, 20 and 27
// fail with one kind, and 30 with another.
inline Report example_report(Shard shard = {}) {
  Report report = new_report(Command::sweep, 7, 1);
  report.builds = {"one"};
  report.shards = {.count = shard.count, .parts = {shard.part}};
  report.vector = {{"AVX2"}, 0};
  report.canaries = {{"toy", "wrong", Kind::illegal_move, true}};
  Row row{.job = {"toy", "solver", "all", 1, 20, 20, "step", 40, 40, false, false, 4},
          .ending = Ending::complete,
          .grid = Grid{0, 10, false}};
  const ShardedBlocks blocks{row.job, shard};
  for (std::uint64_t at = 0; at < blocks.cases(); ++at) {
    const std::uint64_t index = blocks.first_index(at / 4) + at % 4;
    Outcome outcome{index, index % 10, 20};
    if (index == 13 || index == 20 || index == 27) outcome.kind = Kind::illegal_move;
    if (index == 30) outcome.kind = Kind::wrong_start;
    if (outcome.kind != Kind::pass && !row.tally.failure_kinds.contains(outcome.kind)) {
      const auto place = outcome.kind == Kind::wrong_start ? row.counterexamples.begin()
                                                           : row.counterexamples.end();
      row.counterexamples.insert(
          place, {.kind = outcome.kind, .index = index, .input = std::to_string(index)});
    }
    Tally one = Tally::of(index, std::span{&outcome, 1});
    one.heat = {{{static_cast<std::int64_t>(index / 10), static_cast<std::int64_t>(index % 10)},
                 outcome.steps,
                 false}};
    row.tally.add(one);
  }
  report.vector.cases_compared = row.tally.cases;
  row.ranges = blocks.ranges_of_first(row.tally.cases);
  row.worst_input = row.worst_replay = std::to_string(row.tally.worst.index);
  report.rows = {row};
  return report;
}

}  // namespace stepcheck
