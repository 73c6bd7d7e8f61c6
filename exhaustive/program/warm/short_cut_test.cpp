#include "exhaustive/program/warm/short_cut.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace stepcheck {
namespace {

// A program whose nth run of each kind goes as these say.
struct Scripted {
  std::function<Result(int)> cold = [](int) { return Result{}; };
  std::function<WarmResult(int)> warm = [](int) { return WarmResult{Result{}, ""}; };
  int cold_runs = 0;
  int warm_runs = 0;
  ShortCut short_cut{{.limits = {1, 100 * mebibyte},
                      .cold = [this](const Call&) { return cold(++cold_runs); },
                      .warm = [this](auto) { return std::vector{warm(++warm_runs)}; },
                      .end_parent = [] {}}};

  // Up to the first failure.
  std::vector<Result> judge(std::size_t cases) const {
    std::vector<Result> results;
    while (results.size() < cases && (results.empty() || results.back().kind == Kind::pass))
      short_cut.run(std::array<Call, 1>{}, results);
    return results;
  }
};

Result spin_if(bool spins) { return {.kind = spins ? Kind::time_limit : Kind::pass}; }

std::string notes_of(const std::vector<Result>& results) {
  std::string text;
  for (const Result& result : results) {
    for (const auto& [topic, note] : result.notes) text += note;
  }
  return text;
}

TEST(ShortCut, RunsFewCasesOfARightProgramCold) {
  Scripted program;
  EXPECT_EQ(std::ranges::count_if(program.judge(2'000), &Result::warm), 1'988);
  EXPECT_EQ(program.cold_runs, 12);
}

TEST(ShortCut, LeavesACaseNearALimitToAColdRun) {
  for (const Result& half : {Result{.cpu_seconds = 0.3}, Result{.memory_bytes = 35 * mebibyte}}) {
    Scripted program{.cold = [&](int) { return half; },
                     .warm =
                         [&](int) {
                           return WarmResult{half, ""};
                         }};
    EXPECT_NE(notes_of(program.judge(50)).find("near a limit"), std::string::npos);
    EXPECT_EQ(program.warm_runs, 2);
  }
}

TEST(ShortCut, AfterALongInputNearALimitRunsTheOthersOfItsLengthOnlyOnce) {
  Scripted program{.warm = [](int run) {
    return WarmResult{Result{.cpu_seconds = run == 21 ? 0.6 : 0}, ""};
  }};
  std::vector<Result> results = program.judge(24);
  const auto starts_warm = [&](std::size_t bytes) {
    const int before = program.warm_runs;
    const std::string input(bytes, '1');
    program.short_cut.run(std::array{Call{.input = input}}, results);
    return program.warm_runs > before;
  };
  EXPECT_TRUE(starts_warm(1'000'000));
  EXPECT_FALSE(starts_warm(600'000));
  EXPECT_TRUE(starts_warm(400'000));
}

TEST(ShortCut, GoesOnWhereOnlyAColdStartOutlastsACutOff) {
  const ShortCut short_cut{
      {.limits = {1, 100 * mebibyte},
       .cold = [](const Call& call) { return spin_if(call.cpu_seconds.has_value()); },
       .warm =
           [](auto) {
             return std::vector<WarmResult>(1, {Result{}, ""});
           }}};
  std::vector<Result> results;
  while (results.size() < 4) short_cut.run(std::array<Call, 1>{}, results);
  while (results.size() < 14) short_cut.run(std::array{Call{.cpu_seconds = 0.04}}, results);
  EXPECT_EQ(std::ranges::count(results, Kind::pass, &Result::kind), 14);
  EXPECT_EQ(short_cut.passes(), 10U);
}

TEST(ShortCut, GoesOnAfterARareDoubt) {
  Scripted program{.warm = [](int run) { return WarmResult{Result{}, run % 20 ? "" : "doubt"}; }};
  const auto results = program.judge(204);
  EXPECT_EQ(std::ranges::count_if(results, &Result::warm), 200 - 10 - 4);
  EXPECT_EQ(notes_of(results), "");
}

TEST(ShortCut, EndsWhenItGainsNothing) {
  Scripted program{.cold = [](int) { return Result{.cpu_seconds = 0.01}; },
                   .warm =
                       [](int) {
                         return WarmResult{Result{.cpu_seconds = 0.011}, ""};
                       }};
  EXPECT_EQ(program.judge(1'000).size(), 1'000U);
  EXPECT_EQ(program.warm_runs, 256);
}

TEST(ShortCut, EndsAtAnotherOutputExitCodeOrFile) {
  for (const Result& other :
       {Result{.output = "1"}, Result{.exit_code = 1}, Result{.files = {{"score", ""}}}}) {
    Scripted program{.warm = [&](int) { return WarmResult{other, ""}; }};
    EXPECT_NE(notes_of(program.judge(50)).find("answers otherwise"), std::string::npos);
    EXPECT_EQ(program.warm_runs, 1);
  }
}

TEST(ShortCut, CatchesOneFailureIn400EvenOnTheLastCase) {
  Scripted program{.cold = [](int run) { return spin_if(run % 400 == 0); },
                   .warm =
                       [](int run) {
                         return WarmResult{spin_if(run % 400 == 0), ""};
                       }};
  const auto results = program.judge(404);
  EXPECT_EQ(results.back().kind, Kind::time_limit);
  EXPECT_NE(notes_of(results).find("only now and then"), std::string::npos);
}

TEST(ShortCut, TellsOfAFailureThatNoColdRunRepeatsAndRunsTheRestCold) {
  Scripted program{.warm = [](int run) { return WarmResult{spin_if(run == 10), ""}; }};
  const auto results = program.judge(100);
  EXPECT_EQ(results.size(), 100U);
  EXPECT_EQ(program.warm_runs, 11);
  EXPECT_NE(notes_of(results).find("may fail now and then"), std::string::npos);
}

TEST(ShortCut, DoesNotTakeAProgramThatIsOnlySlowWhenWarmForOneThatFailsByChance) {
  Scripted program{.warm = [](int run) {
    return WarmResult{run > 10 ? Result{.cpu_seconds = 0.4} : spin_if(run == 10), ""};
  }};
  EXPECT_NE(notes_of(program.judge(14)).find("but passes cold"), std::string::npos);
  EXPECT_EQ(program.cold_runs, 4 + 2 + 5);
}

TEST(ShortCut, RerunsATimeOutNearTheLimitOnlyAFewTimesAndTellsOfIt) {
  Scripted program{.cold = [](int run) { return Result{.cpu_seconds = run > 6 ? 0.9 : 0}; },
                   .warm =
                       [](int run) {
                         return WarmResult{spin_if(run == 10), ""};
                       }};
  EXPECT_NE(notes_of(program.judge(14)).find("but passes cold"), std::string::npos);
  EXPECT_EQ(program.cold_runs, 4 + 2 + 5);
}

TEST(ShortCut, TakesAFailedAssertionFromAWarmRunOnlyOfASieve) {
  const Result no{.kind = Kind::runtime_error, .failed_an_assertion = true};
  for (const bool is_a_sieve : {true, false}) {
    Scripted program{.cold = [&](int run) { return run > 4 ? no : Result{}; },
                     .warm =
                         [&](int) {
                           return WarmResult{no, ""};
                         }};
    std::vector<Result> results = program.judge(4);
    program.short_cut.run(std::array{Call{.is_only_a_sieve = is_a_sieve}}, results);
    EXPECT_TRUE(results.back().failed_an_assertion);
    EXPECT_EQ(program.cold_runs, is_a_sieve ? 4 : 5);
  }
}

TEST(ShortCut, BelievesAColdFailureOfACaseThatPassedWarm) {
  Scripted program{.cold = [](int run) { return spin_if(run == 5); }};
  EXPECT_EQ(program.judge(100).size(), 5U);
  std::ignore = program.judge(10);
  EXPECT_EQ(program.warm_runs, 1);
}

}  // namespace
}  // namespace stepcheck
