#include <algorithm>

#include "properties/squid/testing/generators.hpp"
#include "solvers/squid/faulty.hpp"
#include "solvers/squid/solvers.hpp"

namespace stepcheck::squid {
namespace {

std::size_t pours_of_floor(const Buckets& buckets) {
  Plan plan;
  faulty::round_down(buckets, plan);
  return plan.size();
}

TEST(SquidNearest, HalvesTheSmallestBucketEachRound) {
  check_property([] {
    Buckets buckets = *any_buckets();
    const Plan plan = plan_of(nearest_solver(), buckets);
    std::size_t step = 0;
    while (step < plan.size()) {
      Buckets before = buckets;
      std::ranges::sort(before);
      const std::int64_t quotient = (2 * before[1] + before[0] - 1) / (2 * before[0]);
      for (std::int64_t bits = quotient; bits > 0; bits /= 2, ++step) {
        RC_ASSERT(step < plan.size());
        std::int64_t& target = buckets.at(static_cast<std::size_t>(plan[step].into - 1));
        buckets.at(static_cast<std::size_t>(plan[step].from - 1)) -= target;
        target *= 2;
      }
      RC_ASSERT(2 * std::ranges::min(buckets) <= before[0]);
    }
    RC_ASSERT(std::ranges::min(buckets) == 0);
  });
}

TEST(SquidNearest, Takes430PoursOnItsWorstKnownInput) {
  EXPECT_EQ(plan_of(nearest_solver(), {685'529'053, 975'920'335, 984'033'957}).size(), 430U);
}

TEST(SquidFloor, TakesTheKnownPoursOnHardInputs) {
  EXPECT_EQ(pours_of_floor({36'136'344, 552'613'561, 752'787'230}), 1'001U);
  EXPECT_EQ(pours_of_floor({269'282'088, 455'231'393, 617'023'654}), 1'030U);
  EXPECT_EQ(pours_of_floor({773'043'150, 978'640'097, 986'226'688}), 1'048U);
  EXPECT_EQ(pours_of_floor({900'636'765, 983'910'422, 992'817'868}), 1'128U);
}

TEST(SquidOverflow, IsNearestWhileTheTotalFits31Bits) {
  check_property([] {
    const Buckets buckets = *any_buckets(700'000'000);
    Plan plan;
    faulty::overflow(buckets, plan);
    RC_ASSERT(plan == plan_of(nearest_solver(), buckets));
  });
}

}  // namespace
}  // namespace stepcheck::squid
