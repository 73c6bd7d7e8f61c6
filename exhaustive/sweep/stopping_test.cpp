#include <gtest/gtest.h>

#include "exhaustive/sweep/stopping.hpp"
#include "exhaustive/sweep/testing/fake_subject.hpp"
#include "exhaustive/system/child_process.hpp"

namespace stepcheck {
namespace {

using Endings = std::vector<std::pair<Ending, std::uint64_t>>;

Endings endings_of(const Report& report) {
  Endings endings;
  for (const Row& row : report.rows) endings.emplace_back(row.ending, row.tally.cases);
  return endings;
}

Kind fail_every_50th(std::uint64_t number, const Turn& /*turn*/) {
  return number % 50 == 49 ? Kind::illegal_move : Kind::pass;
}

TEST(Stopping, EndsAProgramAtItsFifthFailureButFinishesEveryDomainOfUpTo100Cases) {
  for (const int threads : {1, 5}) {
    const Report report =
        sweep_over(fake_program(fail_every_50th),
                   {numbers(100), numbers(1'000, "b"), numbers(101, "c"), numbers(100, "d")},
                   {.threads = threads});
    EXPECT_EQ(endings_of(report), (Endings{{Ending::complete, 100},
                                           {Ending::stopped_early, 150},
                                           {Ending::skipped, 0},
                                           {Ending::complete, 100}}));
  }
}

TEST(Stopping, LetsABuiltInSolverFailAsOftenAsItDoes) {
  EXPECT_EQ(endings_of(sweep_over(fake_solver(fail_every_50th), {numbers(1'000)})),
            (Endings{{Ending::complete, 1'000}}));
}

TEST(Stopping, KeepsSomeDomainsForProgramsThatHavePassedTheRest) {
  Domain last = numbers(10, "last");
  last.use = DomainUse::programs_that_pass;
  const auto program = fake_program(fail_every_50th);
  EXPECT_EQ(sweep_over(program, {numbers(49), last}).rows[1].ending, Ending::complete);
  EXPECT_EQ(sweep_over(program, {numbers(50), last}).rows[1].ending, Ending::skipped);
}

TEST(Stopping, GivesUpAHugeDomainOnlyIfMostOfItsFirstBlockFails) {
  const auto ending = [](std::uint64_t failures, std::uint64_t size, Shard shard) {
    const auto solver = fake_solver(
        [=](auto number, auto) { return number < failures ? Kind::illegal_move : Kind::pass; });
    return endings_of(sweep_over(solver, {numbers(size)}, {.shard = shard, .threads = 3})).front();
  };
  EXPECT_EQ(ending(2'049, 1'000'001, {}), std::pair(Ending::stopped_early, 4'096UL));
  EXPECT_EQ(ending(2'049, 1'000'001, {2, 2}), std::pair(Ending::stopped_early, 0UL));
  EXPECT_EQ(ending(2'048, 1'000'001, {}), std::pair(Ending::complete, 1'000'001UL));
  EXPECT_EQ(ending(4'096, 1'000'000, {}), std::pair(Ending::complete, 1'000'000UL));
}

TEST(Stopping, ShortensTheDefaultLimitAfterFourTimeOutsAndSaysSo) {
  for (const bool limit_given : {false, true}) {
    const auto shortened = shared_with_forks<std::atomic<int>>();
    const auto program = fake_program(
        [&](auto, const Turn& turn) {
          *shortened += turn.time_limit == 0.1 ? 1 : 0;
          return Kind::time_limit;
        },
        {.time_limit = limit_given ? std::optional{1.0} : std::nullopt});
    const Report report = sweep_over(program, {numbers(3), numbers(7, "second")});
    EXPECT_EQ(*shortened, limit_given ? 0 : 6);
    EXPECT_EQ(report.rows[1].tally.notes.contains("cut-short"), !limit_given);
  }
}

TEST(Stopping, ShortensTheOutputOfASmallDomainOnceAProgramHasPrintedTooMuch) {
  const auto shortened = shared_with_forks<std::atomic<int>>();
  const auto program = fake_program([&](std::uint64_t number, const Turn& turn) {
    *shortened += turn.output_limit ? 1 : 0;
    return number == 2 ? Kind::output_limit : Kind::pass;
  });
  sweep_over(program, {numbers(10), numbers(101, "large")});
  EXPECT_EQ(*shortened, 7);
}

TEST(Stopping, EndsAWrongSolutionAtItsFirstFailure) {
  std::vector<Task> tasks;
  for (const Domain& domain : {numbers(100), numbers(5, "second")}) {
    tasks.push_back(make_task(fake_program(fail_every_50th), domain, 1, {}));
    tasks.back().ends_at_a_failure = true;
  }
  EXPECT_EQ(endings_of(run_sweep(tasks, {.threads = 3, .show_progress = false})),
            (Endings{{Ending::stopped_early, 50}, {Ending::skipped, 0}}));
}

TEST(Stopping, LetsOnlyADefaultSizeGiveWayToASlowProgram) {
  Domain sampled = numbers({});
  sampled.seconds_per_case = 1e-3;
  for (const bool given : {false, true}) {
    const Task task = make_task(fake_program({}), sampled, 1,
                                {.samples = given ? std::optional{99UL} : std::nullopt});
    StoppingPolicy policy{task, {}, Row{}};
    policy.charge(6);
    EXPECT_EQ(policy.ending({.cases = 1}, 99), Ending::unfinished);
    policy.charge(6);
    EXPECT_EQ(policy.ending({.cases = 2}, 99), given ? Ending::unfinished : Ending::time_share);
  }
}

TEST(Stopping, CallsItNoPassIfUnderOneInTwentySamplesAndUnderAThousandAreLegal) {
  const auto demand = [](std::uint64_t legal, std::uint64_t filtered) {
    const std::vector<Row> rows{{.job = {.domain_size = 9'000}, .tally = {.cases = 5'000}},
                                {.tally = {.cases = legal, .filtered = filtered}}};
    demand_enough_legal_inputs(rows, 1);
  };
  EXPECT_NO_THROW(demand(1, 19));
  EXPECT_THROW(demand(1, 20), std::runtime_error);
  EXPECT_THROW(demand(999, 99'000), std::runtime_error);
  EXPECT_NO_THROW(demand(1'000, 99'000));
}

TEST(WarmStarts, AreForNeitherChosenCasesNorSmallDomainsNorASliceOfTheRest) {
  const auto warm_cases = [](const Domain& domain) {
    const Task task = make_task(fake_program({}), domain, 1, {});
    std::uint64_t count = 0;
    for (std::uint64_t index = 0; index < task.job.cases_asked; ++index)
      count += may_run_warm(task, index) ? 1U : 0U;
    return count;
  };
  Domain chosen = numbers(500);
  chosen.hand_picked = true;
  EXPECT_EQ(warm_cases(chosen), 0U);
  EXPECT_EQ(warm_cases(numbers(100)), 0U);
  EXPECT_EQ(warm_cases(numbers(101)), 100U);
  EXPECT_EQ(warm_cases(numbers(2'048)), 2'038U);
}

TEST(Stopping, NeverCallsARowThatRanNoCaseAPass) {
  const auto solver = fake_solver([](auto, auto) { return Kind::pass; });
  const Report report =
      sweep_over(solver, {numbers({}), numbers(9, "b")}, {.job = {.time_seconds = 1e-12}});
  EXPECT_EQ(endings_of(report), (Endings{{Ending::unfinished, 0}, {Ending::unfinished, 0}}));
}

TEST(Sizes, FollowFromHowFastTheSubjectIsUnlessTheyAreGiven) {
  Domain squares = numbers(0);
  const auto square = [](std::uint64_t scale) { return scale * scale; };
  squares.size = square;
  squares.scale_for = one_of_scales({10, 77, 78, 6'000, 7'000}, square);
  const auto size = [](const auto& subject, const Domain& domain, JobOptions job = {}) {
    return make_task(subject, domain, 1, job).job.cases_asked;
  };
  EXPECT_EQ(size(fake_program({}), squares), 77U * 77U);
  EXPECT_EQ(size(fake_solver({}), squares), 36'000'000U);
  EXPECT_EQ(size(fake_solver({}), squares, {.small_max = 3}), 9U);
  EXPECT_EQ(size(fake_program({}), numbers({})), 6'000U);
  EXPECT_EQ(size(fake_program({}), numbers({}), {.samples = 7, .time_seconds = 1}), 7U);
  EXPECT_EQ(size(fake_program({}), numbers({}), {.time_seconds = 1}), std::nullopt);
}

}  // namespace
}  // namespace stepcheck
