#include "exhaustive/sweep/block_queue.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace stepcheck {
namespace {

Tally one_case(std::uint64_t index, Kind kind = Kind::pass) {
  const Outcome outcome{.kind = kind};
  return Tally::of(index, std::span{&outcome, 1});
}

std::uint64_t cases_gained(BlockQueue& queue, double seconds = 0) {
  std::uint64_t cases = 0;
  queue.hand_over([&](const Tally& tally) { cases = tally.cases; }, seconds);
  return cases;
}

TEST(BlockQueue, CountsABlockOnlyOnceAllBeforeItAreIn) {
  BlockQueue queue{{.first = 5, .end = 8, .lead_max = 10}};
  EXPECT_EQ(queue.claim(), 5U);
  EXPECT_EQ(queue.claim(), 6U);
  EXPECT_EQ(queue.claim(), 7U);
  EXPECT_EQ(queue.claim(), std::nullopt);
  queue.deliver(7, one_case(7));
  queue.deliver(6, one_case(6));
  EXPECT_EQ(cases_gained(queue), 0U);
  queue.deliver(5, one_case(5));
  EXPECT_EQ(cases_gained(queue), 3U);
  EXPECT_EQ(cases_gained(queue), 0U);
}

TEST(BlockQueue, StopsAtTheSameBlockInWhateverOrderFailuresArrive) {
  BlockQueue queue{{.end = 100, .failures_max = 2, .lead_max = 10}};
  for (int claims = 0; claims < 5; ++claims) queue.claim();
  for (const std::uint64_t block : {4U, 3U, 2U, 1U})
    queue.deliver(block, one_case(block, Kind::illegal_move));
  queue.deliver(0, one_case(0));
  EXPECT_EQ(cases_gained(queue), 3U);
  EXPECT_EQ(queue.claim(), std::nullopt);
}

TEST(BlockQueue, TakesBlocksThatAreOutAfterItIsClosed) {
  BlockQueue queue{{.end = 100, .lead_max = 1}};
  queue.claim();
  queue.close();
  EXPECT_EQ(queue.claim(), std::nullopt);
  queue.deliver(0, one_case(0));
  EXPECT_EQ(cases_gained(queue), 1U);
}

TEST(BlockQueue, HoldsBackPassesForAWhileButNeverAFailure) {
  constexpr double for_ever = 1e30;
  BlockQueue queue{{.end = 2, .lead_max = 2}};
  queue.deliver(queue.claim().value(), one_case(0));
  EXPECT_EQ(cases_gained(queue, for_ever), 0U);
  queue.deliver(queue.claim().value(), one_case(1, Kind::illegal_move));
  EXPECT_EQ(cases_gained(queue, for_ever), 2U);
}

TEST(BlockQueue, HandsOverOnlyWholePrefixesWhileManyThreadsRace) {
  BlockQueue queue{{.end = 2'000, .lead_max = 3}};
  Tally sum;
  Tally prefix;
  const auto take = [&](const Tally& gained) {
    sum.add(gained);
    while (prefix.cases < sum.cases) prefix.add(one_case(prefix.cases));
    EXPECT_EQ(sum.digest, prefix.digest);
  };
  std::vector<std::jthread> threads(8);
  for (std::jthread& thread : threads) {
    thread = std::jthread{[&] {
      while (const auto block = queue.claim()) {
        queue.deliver(*block, one_case(*block));
        queue.hand_over(take);
      }
    }};
  }
  threads.clear();
  EXPECT_EQ(sum.cases, 2'000U);
}

}  // namespace
}  // namespace stepcheck
