#include "properties/squid/search/split_plan.hpp"

#include <gtest/gtest.h>

#include "properties/core/random.hpp"
#include "properties/squid/testing/round_programs.hpp"

namespace stepcheck::squid {
namespace {

TEST(SquidSplitPlan, FindsTheRoundsThatAProgramPlayed) {
  RandomStream random{1, 0, 0};
  std::array<int, round_kinds.size()> times_seen{};
  for (int trial = 0; trial < 300; ++trial) {
    Buckets input{};
    for (std::int64_t& litres : input) litres = random.between(1, litres_max);
    const auto [plan, played] = run_round_program(round_programs::least_left, input);
    const std::vector<Choice> found = split_plan(input, plan);
    ASSERT_EQ(found.size(), played.size());
    for (std::size_t at = 0; at < found.size(); ++at) {
      ASSERT_EQ(found[at].kind, played[at].kind);
      ASSERT_EQ(found[at].position.sorted, played[at].position.sorted);
      ASSERT_EQ(found[at].position.rounds_before, played[at].position.rounds_before);
      ASSERT_EQ(found[at].position.pours_before, played[at].position.pours_before);
      ++times_seen.at(static_cast<std::size_t>(found[at].kind));
    }
  }
  EXPECT_GT(std::ranges::min(times_seen), 100);
}

TEST(SquidSplitPlan, StopsAtAPourThatIsPartOfNoRound) {
  // A round takes 5 7 40 to 10 2 40. No round then pours into the bucket of 10.
  Plan plan;
  for (const Pour pour : {Pour{2, 1}, Pour{3, 1}}) plan.add(pour);
  const std::vector<Choice> found = split_plan({5, 7, 40}, plan);
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found[0].kind, RoundKind::b_down);
  EXPECT_TRUE(split_plan({5, 7, 40}, {}).empty());
}

TEST(SquidRoundKind, DividingCNeedsEnoughInBForTheZeroBits) {
  // 41 / 5 is binary 1000, whose 0 bits take 35.
  EXPECT_FALSE(play_round({5, 34, 41}, RoundKind::c_down).has_value());
  EXPECT_EQ(play_round({5, 37, 41}, RoundKind::c_down).value().sorted, (Buckets{1, 2, 80}));
}

}  // namespace
}  // namespace stepcheck::squid
