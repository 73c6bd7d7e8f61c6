#include "exhaustive/report/standing.hpp"

#include <gtest/gtest.h>

#include "exhaustive/report/testing/example_report.hpp"

namespace stepcheck {
namespace {

using Marks = std::pair<std::string, std::optional<std::uint64_t>>;

Marks marks_in(const Report& report) {
  const Standing standing = standings_of(report).at(0);
  return {standing.verdict, standing.score};
}

Report passing_report() {
  Report report = example_report();
  const Outcome passed{0, 1, 20};
  report.rows[0].tally = Tally::of(0, std::span{&passed, 1});
  report.rows[0].counterexamples.clear();
  return report;
}

TEST(Standing, IsAPassOnlyOnceTheProgramHasRunToItsEnd) {
  Report report = passing_report();
  EXPECT_EQ(marks_in(report), Marks("pass", 100));
  for (const Ending ending : {Ending::unfinished, Ending::skipped, Ending::stopped_early}) {
    report.rows[0].ending = ending;
    EXPECT_EQ(marks_in(report), Marks("unfinished", std::nullopt));
  }
}

TEST(Standing, HasNoScoreFromSomeOfTheShards) {
  Report report = passing_report();
  report.shards.count = 2;
  EXPECT_EQ(marks_in(report), Marks("pass", std::nullopt));
}

TEST(Standing, IsNoPassWhileTheHarnessIsInDoubt) {
  Report faulty = passing_report();
  faulty.faults = {"the vector path disagrees"};
  EXPECT_EQ(marks_in(faulty), Marks("error", std::nullopt));
  Report blind = passing_report();
  blind.canaries[0].caught = false;
  EXPECT_EQ(marks_in(blind), Marks("error", std::nullopt));
}

TEST(Standing, ShowsTheShortestFailingInputWhereverItStands) {
  for (const std::size_t shortest : {0U, 1U}) {
    Report report = example_report();
    auto& examples = report.rows[0].counterexamples;
    examples.at(shortest).shrunk_input = "9\n";
    examples.at(1 - shortest).shrunk_input = "10\n";
    EXPECT_EQ(standings_of(report).at(0).input, "9\n");
    EXPECT_EQ(marks_in(report).first, name_of(examples[shortest].kind));
  }
}

}  // namespace
}  // namespace stepcheck
