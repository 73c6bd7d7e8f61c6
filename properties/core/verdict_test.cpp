#include "properties/core/verdict.hpp"

#include <gtest/gtest.h>

namespace stepcheck {
namespace {

Verdict held_to_ten(Verdict verdict) {
  hold_to_bound(verdict, {"step", 10});
  return verdict;
}

TEST(Verdict, PassesExactlyTheSolversBoundAndFailsOneStepMore) {
  EXPECT_TRUE(held_to_ten({.steps = 10}).passed());
  EXPECT_EQ(held_to_ten({.steps = 11}).message, "11 steps; the solver's own bound is 10");
}

TEST(Verdict, PutsABrokenRuleBeforeTheBound) {
  EXPECT_EQ(held_to_ten({.kind = Kind::illegal_move, .steps = 11}).kind, Kind::illegal_move);
}

}  // namespace
}  // namespace stepcheck
