#include "exhaustive/folder/steps.hpp"

#include <gtest/gtest.h>

#include "properties/core/verdict.hpp"

namespace stepcheck {
namespace {

TEST(Steps, AreCountedInEachWayHoweverTheOutputIsLaidOut) {
  EXPECT_EQ(count_steps(StepCounting::first_token, "\xEF\xBB\xBF\r\n +12\r\n3 4", ""), 12U);
  EXPECT_EQ(count_steps(StepCounting::length, " LRUD\r\nmore", ""), 4U);
  EXPECT_EQ(count_steps(StepCounting::lines, "1 2\r\n\r\n3 4\r\n5 6", ""), 3U);
  EXPECT_EQ(count_steps(StepCounting::checker, "99", "ok 3 cases, steps: 17."), 17U);
  EXPECT_EQ(count_steps(StepCounting::none, "99", "steps 17"), 0U);
}

TEST(Steps, AreNoneWhereThereIsNoPlanAndNeverWrapRound) {
  for (const char* output : {"-1\n", "IMPOSSIBLE\n", ""}) EXPECT_EQ(count_steps(StepCounting::first_token, output, ""), 0U);
  EXPECT_EQ(count_steps(StepCounting::first_token, "18446744073709551617", ""), no_limit);
  EXPECT_EQ(count_steps(StepCounting::checker, "", "ok 17"), std::nullopt);
}

}  // namespace
}  // namespace stepcheck
