#include "exhaustive/folder/steps.hpp"

#include <gtest/gtest.h>

#include "properties/core/verdict.hpp"

namespace stepcheck {
namespace {

TEST(Steps, AreCountedInEachWayHoweverTheOutputIsLaidOut) {
  EXPECT_EQ(count_steps(StepCounting::first_token, "\xEF\xBB\xBF\r\n +12\r\n3 4"), 12U);
  EXPECT_EQ(count_steps(StepCounting::length, " LRUD\r\nmore"), 4U);
  EXPECT_EQ(count_steps(StepCounting::length, "←↑→"), 3U);
  EXPECT_EQ(count_steps(StepCounting::lines, "1 2\r\n\r\n3 4\r\n5 6"), 3U);
  EXPECT_EQ(count_steps(StepCounting::checker, "99", steps_said_in("ok 3 cases, steps: 17.")), 17U);
  EXPECT_EQ(count_steps(StepCounting::none, "99", 17), 0U);
}

TEST(Steps, AreNoneWhereThereIsNoPlanAndNeverWrapRound) {
  for (const char* output : {"-1\n", "IMPOSSIBLE\n", ""})
    EXPECT_EQ(count_steps(StepCounting::first_token, output), 0U);
  EXPECT_EQ(count_steps(StepCounting::first_token, "18446744073709551617"), no_limit);
  EXPECT_EQ(count_steps(StepCounting::checker, "", steps_said_in("ok 17")), std::nullopt);
}

TEST(Steps, AreNotLostToWhatFollowsTheirDigits) {
  for (const char* output : {"12, 3", "12:\n", "12.0"})
    EXPECT_EQ(count_steps(StepCounting::first_token, output), 12U);
}

TEST(Steps, MayBeHiddenBehindAWordButNotBehindANumber) {
  EXPECT_TRUE(hides_its_count(StepCounting::first_token, "YES\n12\n"));
  for (const char* output : {"NO\n", "-1\n", "0\n0", ""})
    EXPECT_FALSE(hides_its_count(StepCounting::first_token, output));
  EXPECT_FALSE(hides_its_count(StepCounting::lines, "YES\n12\n"));
}

}  // namespace
}  // namespace stepcheck
