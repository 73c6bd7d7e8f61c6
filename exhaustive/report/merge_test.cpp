#include "exhaustive/report/merge.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "exhaustive/report/json.hpp"
#include "exhaustive/report/testing/example_report.hpp"
#include "exhaustive/system/errors.hpp"

namespace stepcheck {
namespace {

std::vector<NamedReport> shards(std::uint64_t count) {
  std::vector<NamedReport> parts;
  for (std::uint64_t part = 1; part <= count; ++part) {
    parts.push_back({std::to_string(part) + ".json", example_report({part, count})});
  }
  return parts;
}

std::string refusal_of(const std::vector<NamedReport>& parts) {
  try {
    merge(parts);
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
  return "merged";
}

Report without_failures(Report report) {
  report.rows[0].tally.failure_kinds.clear();
  report.rows[0].counterexamples.clear();
  return report;
}

TEST(Merge, GivesThePlainRunFromShardsInAnyOrder) {
  for (const std::uint64_t count : {1U, 2U, 3U, 4U, 13U}) {
    std::vector<NamedReport> parts = shards(count);
    for (int order = 0; order < 24; ++order) {
      Report merged = merge(parts);
      EXPECT_TRUE(is_exhaustive(merged, merged.rows[0]));
      merged.shards = {};
      merged.threads = 1;
      ASSERT_EQ(render_json(merged), render_json(example_report())) << count;
      std::ranges::next_permutation(parts, {}, &NamedReport::file);
    }
  }
}

TEST(Merge, NamesAMissingShardAndIsNoPass) {
  const std::vector<NamedReport> parts{{"3", without_failures(example_report({3, 3}))},
                                       {"1", without_failures(example_report({1, 3}))}};
  const Report merged = merge(parts);
  EXPECT_EQ(merged.shards.missing, std::vector<std::uint64_t>{2});
  EXPECT_EQ(status_of(merged), Status::incomplete);
  EXPECT_EQ(status_of(merged, merged.rows[0]), Status::incomplete);
  EXPECT_FALSE(is_exhaustive(merged, merged.rows[0]));
  EXPECT_EQ(merged.rows[0].ranges, (std::vector<Range>{{0, 4, 12, 16}, {8, 4, 12, 12}}));
}

TEST(Merge, NamesAMissingLastShard) {
  auto parts = shards(3);
  parts.pop_back();
  EXPECT_EQ(merge(parts).shards.missing, std::vector<std::uint64_t>{3});
}

TEST(Merge, TakesAnEarlierMergeAsAPart) {
  auto parts = shards(3);
  const Report two = parse_report(render_json(merge(std::span{parts}.first(2))));
  const Report merged = merge(std::vector<NamedReport>{{"two", two}, parts[2]});
  EXPECT_TRUE(is_finished(merged));
  EXPECT_EQ(merged.rows[0].tally, example_report().rows[0].tally);
}

TEST(Merge, RefusesARepeatedShard) {
  auto parts = shards(2);
  parts.push_back({"again.json", parts[1].report});
  EXPECT_EQ(refusal_of(parts), "shard 2/2 is repeated: it is in 2.json and in again.json");
}

TEST(Merge, RefusesAShardOfAnotherJobAndSaysWhy) {
  const std::vector<std::pair<void (*)(Report&), std::string>> changes{
      {[](Report& report) { report.command = Command::judge; }, "it is of a judge, not a sweep"},
      {[](Report& report) { report.seed = 8; }, "its seed is 8, not 7"},
      {[](Report& report) { report.shards.count = 3; }, "its job has 3 shards, not 2"},
      {[](Report& report) { report.rows.push_back(report.rows[0]); },
       "its selection has 2 pairs of solver and domain, not 1"},
      {[](Report& report) { report.rows[0].job.solver = "other"; },
       "its selection has toy other on all, not toy solver on all"},
      {[](Report& report) { report.rows[0].job.revision = 2; },
       "it ran revision 2 of toy solver, not 1"},
      {[](Report& report) { report.rows[0].job.cases_asked = 39; },
       "its size for toy solver on all is 39 cases, not 40 cases"},
      {[](Report& report) { report.rows[0].job.block = 8; },
       "it has other sizes or bounds for toy solver on all"}};
  for (const auto& [change, reason] : changes) {
    auto parts = shards(2);
    change(parts[1].report);
    EXPECT_EQ(refusal_of(parts), "2.json does not match 1.json: " + reason);
  }
}

TEST(Merge, KeepsTheWorstThatAnyOneShardSaw) {
  const std::vector<std::pair<void (*)(Report&), Status>> changes{
      {[](Report& /*report*/) {}, Status::pass},
      {[](Report& report) { report.rows[0].ending = Ending::unfinished; }, Status::incomplete},
      {[](Report& report) {
         report.rows[0].tally.failure_kinds[Kind::time_limit] = {1, 4};
       },
       Status::fail},
      {[](Report& report) { report.rows[0].ending = Ending::stopped_early; }, Status::incomplete},
      {[](Report& report) { report.canaries[0].caught = false; }, Status::error},
      {[](Report& report) {
         report.canaries.push_back({"toy", "more"});
       },
       Status::error},
      {[](Report& report) { report.stopped_by = "an edit"; }, Status::incomplete},
      {[](Report& report) { report.faults = {"a write failed"}; }, Status::error}};
  for (const auto& [change, status] : changes) {
    for (std::size_t changed = 0; changed < 3; ++changed) {
      auto parts = shards(3);
      for (NamedReport& part : parts) part.report = without_failures(part.report);
      change(parts[changed].report);
      EXPECT_EQ(status_of(merge(parts)), status) << changed;
    }
  }
}

TEST(Merge, KeepsApartCanariesThatShareOnlyAProblemOrAName) {
  auto parts = shards(2);
  parts[1].report.canaries = {{"other", "wrong"}, {"toy", "other"}};
  const std::vector<CanaryResult> canaries = merge(parts).canaries;
  ASSERT_EQ(canaries.size(), 3U);
  EXPECT_TRUE(canaries[0].caught);
}

TEST(Merge, AddsUpTheWorkOfShardsThatRanSideBySide) {
  auto parts = shards(2);
  parts[0].report.seconds = parts[0].report.rows[0].seconds = 2;
  parts[1].report.seconds = parts[1].report.rows[0].seconds = 3;
  parts[1].report.threads = 4;
  const Report merged = merge(parts);
  EXPECT_EQ(merged.seconds, 3);
  EXPECT_EQ(merged.rows[0].seconds, 5);
  EXPECT_EQ(merged.threads, 5U);
}

TEST(Merge, KeepsEachNoteAndEachBuildOnce) {
  auto parts = shards(2);
  parts[0].report.notes = {"both"};
  parts[1].report.notes = {"both", "second"};
  EXPECT_EQ(merge(parts).notes, (std::vector<std::string>{"both", "second"}));
  parts[1].report.builds = {"two", "one"};
  EXPECT_EQ(merge(parts).builds, (Names{"one", "two"}));
}

TEST(Merge, NamesEachVectorTargetOnce) {
  auto parts = shards(4);
  parts[0].report.vector.targets = {};
  parts[1].report.vector.targets = {"AVX3_DL"};
  parts[3].report.vector.targets = {"AVX2", "AVX3"};
  parts[3].report = parse_report(render_json(parts[3].report));
  EXPECT_EQ(merge(parts).vector.targets, (Names{"AVX3_DL", "AVX2", "AVX3"}));
}

TEST(Merge, IsCompleteOnlyWithEveryShardOfADomainOfAllInputs) {
  auto parts = shards(2);
  const auto complete = [](const Report& report) { return is_complete(report, report.rows[0]); };
  EXPECT_FALSE(complete(merge(parts)));
  parts[1].report.rows[0].all_inputs = true;
  EXPECT_TRUE(complete(merge(parts)));
  EXPECT_FALSE(complete(parts[1].report));
}

TEST(Merge, KeepsTheBestPlanOfTheWorstInput) {
  auto parts = shards(3);
  for (std::uint64_t at = 0; at < 3; ++at) parts[at].report.rows[0].best_plan = BestPlan{at};
  // Index 9 is in the third shard.
  EXPECT_EQ(merge(parts).rows[0].best_plan->steps, 2U);
}

TEST(Merge, KeepsTheSlowestCaseAndThePeakMemory) {
  auto parts = shards(2);
  parts[0].report.rows[0].tally.usage = Usage{0.1, 3, 900};
  parts[1].report.rows[0].tally.usage = Usage{0.2, 5, 700};
  parts[1].report.rows[0].slowest_input = "five";
  const Row row = merge(parts).rows[0];
  EXPECT_EQ(row.tally.usage, (Usage{0.2, 5, 900}));
  EXPECT_EQ(row.slowest_input, "five");
}

}  // namespace
}  // namespace stepcheck
