#include "properties/squid/checker.hpp"

#include "properties/squid/parts.hpp"
#include "properties/squid/testing/generators.hpp"

namespace stepcheck::squid {
namespace {

TEST(SquidChecker, PassesTheStatementsSamples) {
  EXPECT_EQ(check({1, 2, 3}, pours({{3, 2}, {3, 1}})), (Verdict{.steps = 2, .limit = 1'000}));
  EXPECT_EQ(check({1, 4, 6}, pours({{2, 1}, {3, 1}, {1, 3}})),
            (Verdict{.steps = 3, .limit = 1'000}));
}

TEST(SquidChecker, RejectsAPourAfterABucketIsEmpty) {
  for (const Pour more : {Pour{3, 1}, Pour{3, 2}, Pour{9, 9}}) {
    const Verdict verdict = check({1, 1, 5}, pours({{2, 1}, more}));
    EXPECT_EQ(verdict.kind, Kind::continued_after_goal);
    EXPECT_EQ(verdict.bad_move, 2U);
  }
}

TEST(SquidChecker, RejectsAPourThatNamesNoTwoBuckets) {
  for (const Pour pour :
       {Pour{1, 1}, Pour{0, 1}, Pour{1, 0}, Pour{4, 1}, Pour{1, 4}, Pour{INT64_MIN, 1}}) {
    const Verdict verdict = check({5, 5, 5}, pours({pour}));
    EXPECT_EQ(verdict.kind, Kind::illegal_move);
    EXPECT_TRUE(verdict.message.ends_with("names no two different buckets of 1, 2 and 3"));
  }
}

TEST(SquidChecker, RejectsAPourFromABucketThatHoldsOneLitreTooLittle) {
  EXPECT_EQ(check({4, 5, 9}, pours({{1, 2}})).message,
            "pour 1: bucket 1 holds 4, less than the 5 in bucket 2");
}

TEST(SquidChecker, RejectsAPlanThatEmptiesNoBucket) {
  EXPECT_EQ(check({1, 1, 1}, {}).kind, Kind::goal_not_reached);
  EXPECT_EQ(check({1, 2, 3}, pours({{3, 2}})).message,
            "no bucket is empty at the end: they hold 1, 4 and 1");
}

TEST(SquidChecker, CountsPast31Bits) {
  EXPECT_EQ(check({575'000'000, 875'000'000, 875'000'001}, pours({{2, 1}, {3, 2}, {2, 3}, {3, 1}}))
                .message,
            "no bucket is empty at the end: they hold 2300000000, 24999999 and 2");
}

TEST(SquidChecker, CallsAPlanThatWasCutOffTooLong) {
  Plan plan = stretched({}, 10'000);
  EXPECT_EQ(check({1, 2, 9}, plan).kind, Kind::goal_not_reached);
  EXPECT_FALSE(plan.try_add({2, 1}));
  EXPECT_EQ(check({1, 2, 9}, plan).message, "more than 10000 pours; the limit is 1000");
}

TEST(SquidChecker, PassesExactlyTheLimitAndFailsOnePourMore) {
  check_for_each_solver(definition(), [](const Solver<Types>& solver) {
    const std::int64_t least = *spanning(1, litres_max / 2);
    const Buckets buckets{least, 2 * least, *spanning(2 * least, litres_max)};
    const Plan plan = plan_of(solver, buckets);
    RC_ASSERT(check(buckets, stretched(plan, 1'000)) == (Verdict{.steps = 1'000, .limit = 1'000}));
    RC_ASSERT(check(buckets, stretched(plan, 1'001)).message == "1001 pours; the limit is 1000");
  });
}

TEST(SquidChecker, RejectsAPlanWithAPourReversedDroppedOrAdded) {
  check_for_each_solver(definition(), [](const Solver<Types>& solver) {
    const Buckets buckets = *any_buckets();
    const Plan right = plan_of(solver, buckets);
    Plan plan = right;
    plan.add({*spanning(1, 3), *spanning(1, 3)});
    RC_ASSERT(check(buckets, plan).kind == Kind::continued_after_goal);
    plan = right;
    plan.remove_last();
    RC_ASSERT(check(buckets, plan).kind == Kind::goal_not_reached);
    if (plan.empty()) return;
    // Only the last pour is between equal buckets, and so legal either way.
    const std::size_t step = *position_in(plan.size());
    plan = right;
    std::swap(plan[step].from, plan[step].into);
    const Verdict verdict = check(buckets, plan);
    RC_ASSERT(verdict.kind == Kind::illegal_move && verdict.bad_move == step + 1);
  });
}

TEST(SquidChecker, GivesTheSameVerdictWhenTheBucketsAreScaled) {
  check_for_each_solver(definition(), [](const Solver<Types>& solver) {
    const Buckets buckets = *any_buckets(litres_max / 2);
    Plan plan = plan_of(solver, buckets);
    if (*position_in(2) == 0) plan[*position_in(plan.size())] = {*spanning(1, 3), *spanning(1, 3)};
    const std::int64_t factor = *spanning(2, litres_max / buckets[2]);
    const Verdict verdict = check(buckets, plan);
    const Verdict scaled =
        check({buckets[0] * factor, buckets[1] * factor, buckets[2] * factor}, plan);
    RC_ASSERT(scaled.kind == verdict.kind && scaled.bad_move == verdict.bad_move);
  });
}

}  // namespace
}  // namespace stepcheck::squid
