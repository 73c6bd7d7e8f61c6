// The engine and its supervisor, against subjects that fail, crash and hang at seeded places.
#include <gtest/gtest.h>

#include "exhaustive/report/json.hpp"
#include "exhaustive/report/merge.hpp"
#include "exhaustive/sweep/testing/fake_subject.hpp"
#include "exhaustive/system/child_process.hpp"
#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/scratch_folder.hpp"
#include "properties/core/random.hpp"

namespace stepcheck {
namespace {

constexpr std::uint64_t case_count = 5'000;
// As the engine cuts that many cases.
constexpr std::uint64_t block_size = 32;

bool is_place(std::uint64_t seed, std::uint64_t purpose, std::uint64_t number, std::uint64_t odds) {
  return RandomStream{seed, purpose, number}.below(odds) == 0;
}

Kind fail_by_seed(std::uint64_t seed, std::uint64_t number) {
  return is_place(seed, 1, number, 300) ? Kind::illegal_move : Kind::pass;
}

std::uint64_t first_trap(std::uint64_t seed) {
  std::uint64_t number = 0;
  while (!is_place(seed, 2, number, 400)) ++number;
  return number;
}

Script with_traps(std::uint64_t seed, Kind (*trap)()) {
  return [=](std::uint64_t number, Start /*start*/) {
    return is_place(seed, 2, number, 400) ? trap() : fail_by_seed(seed, number);
  };
}

// By one plain loop, with no engine.
Tally plain_tally(std::uint64_t seed, std::uint64_t count) {
  const Numbers problem;
  const auto subject =
      fake_solver([=](auto number, auto) { return fail_by_seed(seed, number); }).on(problem);
  std::vector<Outcome> outcomes(count);
  for (std::uint64_t number = 0; number < count; ++number) {
    outcomes[number] = subject->outcome_on(number, {});
  }
  return Tally::of(0, outcomes);
}

void expect_ends_at_first_trap(const Report& report, std::uint64_t seed, Kind kind) {
  const std::uint64_t trap = first_trap(seed);
  Tally expected = plain_tally(seed, trap / block_size * block_size);
  expected.add(Tally::of(trap, failed_trial(kind, "")));
  const Row& row = report.rows[0];
  EXPECT_EQ(status_of(report), Status::fail);
  EXPECT_EQ(row.tally.failure_kinds.at(kind).first_index, trap);
  EXPECT_EQ(std::pair(row.tally.cases, row.tally.digest),
            std::pair(expected.cases, expected.digest));
  EXPECT_NO_THROW(parse_report(render_json(report)));
}

TEST(Engine, CountsWhatAPlainLoopDoesOnAnyThreadsAndShards) {
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    const auto subject = fake_solver([=](auto number, auto) { return fail_by_seed(seed, number); });
    std::vector<NamedReport> parts;
    for (std::uint64_t part = 1; part <= seed; ++part) {
      const SweepOptions options{.selection = {.shard = {part, seed}},
                                 .threads = static_cast<int>(2 * part)};
      parts.push_back({"", sweep_over(subject, {numbers(case_count)}, options)});
    }
    Tally tally = merge(parts).rows[0].tally;
    tally.spot_checks.clear();
    EXPECT_EQ(tally, plain_tally(seed, case_count));
  }
}

TEST(Engine, BlamesTheFirstCrashAndCountsAllBlocksBeforeItOnAnyThreads) {
  const auto exit_at_once = []() -> Kind { _exit(0); };
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    const auto subject = fake_solver(with_traps(seed, seed % 2 == 0 ? crash_now : +exit_at_once));
    const Report report = sweep_over(subject, {numbers(case_count), numbers(1, "later")},
                                     {.threads = static_cast<int>(seed)});
    expect_ends_at_first_trap(report, seed, Kind::runtime_error);
    EXPECT_EQ(report.rows[1].tally.cases, 0U);
  }
}

TEST(Engine, FindsTheCaseOfABatchThatCrashed) {
  const auto subject = fake_solver(
      [](auto number, auto) { return number == 777 ? crash_now() : Kind::pass; }, 60, block_size);
  const Counterexample example =
      sweep_over(subject, {numbers(case_count)}).rows[0].counterexamples.at(0);
  EXPECT_EQ(std::pair(example.index, example.reproducible), std::pair(777UL, true));
}

TEST(Engine, BlamesTheFirstHang) {
  const auto subject = fake_solver(with_traps(3, hang_now), 1);
  expect_ends_at_first_trap(sweep_over(subject, {numbers(case_count)}, {.threads = 2}), 3,
                            Kind::time_limit);
}

TEST(Engine, BlamesAHangEvenWhenTheTimeIsUpBeforeItShows) {
  const auto at_once = fake_solver([](auto, auto) { return hang_now(); }, 1.5);
  EXPECT_EQ(
      status_of(sweep_over(at_once, {numbers({})}, {.selection = {.sizes = {.time_seconds = 1}}})),
      Status::fail);
}

TEST(Engine, KeepsACrashThatDoesNotHappenAgainThroughACheckpoint) {
  const auto has_crashed = shared_with_forks<std::atomic<bool>>();
  const auto subject = fake_solver([&](std::uint64_t number, auto) {
    return number == 777 && !has_crashed->exchange(true) ? crash_now() : Kind::pass;
  });
  const ScratchFolder folder;
  for (int run = 0; run < 2; ++run) {
    const Checkpoint checkpoint{folder.path() + "/saved"};
    const Report report = sweep_over(subject, {numbers(case_count)}, {.checkpoint = &checkpoint});
    ASSERT_EQ(status_of(report), Status::fail);
    EXPECT_EQ(report.rows[0].counterexamples.at(0).index, 777U);
    EXPECT_FALSE(report.rows[0].counterexamples[0].reproducible);
  }
}

TEST(Engine, BlamesNoSolverForTroubleAndKeepsWhatCameBefore) {
  const std::vector<std::pair<Kind (*)(), Status>> troubles{
      {[]() -> Kind { throw std::runtime_error("no room"); }, Status::error},
      {[]() -> Kind { throw Refusal("it is gone"); }, Status::error},
      {[]() -> Kind { throw Interrupted("it changed"); }, Status::incomplete}};
  for (const auto& trouble : troubles) {
    const auto subject = fake_program(
        [&](std::uint64_t number, auto) { return number == 700 ? trouble.first() : Kind::pass; });
    const Report report = sweep_over(subject, {numbers(case_count)}, {.threads = 4});
    EXPECT_EQ(status_of(report), trouble.second);
    EXPECT_EQ(std::pair(report.rows[0].tally.cases, report.rows[0].tally.failures()),
              std::pair(700UL, 0UL));
  }
}

TEST(Engine, BlamesNoSolverWhenItsProcessIsKilledOrDiesBetweenCases) {
  const auto killed = fake_solver([](auto, auto) { return raise(SIGKILL), Kind::pass; });
  for (const auto& subject : {killed, fake_program([](auto, auto) -> Kind { _exit(0); })}) {
    const Report report = sweep_over(subject, {numbers(10)});
    EXPECT_EQ(status_of(report), Status::error);
    EXPECT_EQ(report.rows[0].tally.failures(), 0U);
  }
}

TEST(Engine, TellsOfAFailureThatWasAheadOfThePrefixWhenTheRunWasStopped) {
  // Case 2 begins only once case 1 is delivered, since the other worker is held by case 0.
  std::atomic<bool> is_ahead = false;
  const auto subject = fake_program([&](std::uint64_t number, auto) {
    if (number == 2) is_ahead = true;
    while (number == 0 && !is_ahead) usleep(1'000);
    if (number == 0) throw Interrupted{};
    return number == 1 ? Kind::illegal_move : Kind::pass;
  });
  const Report report = sweep_over(subject, {numbers(3)}, {.threads = 2});
  EXPECT_EQ(status_of(report), Status::incomplete);
  EXPECT_TRUE(report.rows[0].tally.notes.at("ahead").ends_with("--input 1"));
}

}  // namespace
}  // namespace stepcheck
