#include "exhaustive/judge/warm/short_cut.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace stepcheck {
namespace {

// A program whose nth run of each kind goes as these say.
struct Scripted {
  std::function<Trial(int)> cold = [](int) { return Trial{}; };
  std::function<WarmTrial(int)> warm = [](int) { return WarmTrial{Trial{}, ""}; };
  int cold_runs = 0;
  int warm_runs = 0;
  ShortCut short_cut;

  // Up to the first failure.
  std::vector<Trial> judge(std::size_t cases) {
    std::vector<Trial> trials;
    while (trials.size() < cases && (trials.empty() || trials.back().verdict.passed())) {
      trials.push_back(short_cut.attempt({.limits = {1, 100 * mebibyte},
                                          .cold = [&] { return cold(++cold_runs); },
                                          .warm = [&] { return warm(++warm_runs); },
                                          .end_parent = [] {}}));
    }
    return trials;
  }
};

Trial spin_if(bool spins) { return spins ? failed_trial(Kind::time_limit, "spins") : Trial{}; }

std::string notes_of(const std::vector<Trial>& trials) {
  std::string text;
  for (const Trial& trial : trials) {
    for (const auto& [topic, note] : trial.notes) text += note;
  }
  return text;
}

TEST(ShortCut, RunsFewCasesOfARightProgramCold) {
  Scripted program;
  EXPECT_EQ(std::ranges::count_if(program.judge(1'000), &Trial::warm), 991);
  EXPECT_EQ(program.cold_runs, 9);
}

TEST(ShortCut, LeavesACaseNearALimitToAColdRun) {
  for (const Trial& half : {Trial{.cpu_seconds = 0.3}, Trial{.memory_bytes = 35 * mebibyte}}) {
    Scripted program{.cold = [&](int) { return half; },
                     .warm =
                         [&](int) {
                           return WarmTrial{half, ""};
                         }};
    EXPECT_NE(notes_of(program.judge(50)).find("near a limit"), std::string::npos);
    EXPECT_EQ(program.warm_runs, 2);
  }
}

TEST(ShortCut, GoesOnAfterARareDoubt) {
  Scripted program{.warm = [](int run) { return WarmTrial{Trial{}, run % 20 ? "" : "doubt"}; }};
  const auto trials = program.judge(204);
  EXPECT_EQ(std::ranges::count_if(trials, &Trial::warm), 200 - 10 - 4);
  EXPECT_EQ(notes_of(trials), "");
}

TEST(ShortCut, CatchesOneFailureIn400EvenOnTheLastCase) {
  Scripted program{.cold = [](int run) { return spin_if(run % 400 == 0); },
                   .warm =
                       [](int run) {
                         return WarmTrial{spin_if(run % 400 == 0), ""};
                       }};
  const auto trials = program.judge(404);
  EXPECT_EQ(trials.back().verdict.kind, Kind::time_limit);
  EXPECT_NE(notes_of(trials).find("only now and then"), std::string::npos);
}

TEST(ShortCut, TellsOfAFailureThatNoColdRunRepeatsAndRunsTheRestCold) {
  Scripted program{.warm = [](int run) { return WarmTrial{spin_if(run == 10), ""}; }};
  const auto trials = program.judge(100);
  EXPECT_EQ(trials.size(), 100U);
  EXPECT_EQ(program.warm_runs, 11);
  EXPECT_NE(notes_of(trials).find("may fail now and then"), std::string::npos);
}

TEST(ShortCut, BelievesAColdFailureOfACaseThatPassedWarm) {
  Scripted program{.cold = [](int run) { return spin_if(run == 5); }};
  EXPECT_EQ(program.judge(100).size(), 5U);
  std::ignore = program.judge(10);
  EXPECT_EQ(program.warm_runs, 1);
}

}  // namespace
}  // namespace stepcheck
