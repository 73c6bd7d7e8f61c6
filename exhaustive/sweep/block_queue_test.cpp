#include "exhaustive/sweep/block_queue.hpp"

#include <gtest/gtest.h>

namespace stepcheck {
namespace {

Findings one_case(std::uint64_t index, Kind kind = Kind::pass) {
  const Outcome outcome{.kind = kind};
  return {Tally::of(index, {&outcome, 1})};
}

TEST(BlockQueue, CountsABlockOnlyOnceAllBeforeItAreIn) {
  BlockQueue queue{{}, {.first = 5, .end = 8, .lead_max = 10}};
  EXPECT_EQ(queue.claim(), 5U);
  EXPECT_EQ(queue.claim(), 6U);
  EXPECT_EQ(queue.claim(), 7U);
  EXPECT_EQ(queue.claim(), std::nullopt);
  queue.deliver(7, one_case(7));
  queue.deliver(6, one_case(6));
  EXPECT_EQ(queue.prefix().tally.cases, 0U);
  queue.deliver(5, one_case(5));
  EXPECT_EQ(queue.prefix().tally.cases, 3U);
}

TEST(BlockQueue, StopsAtTheSameBlockInWhateverOrderFailuresArrive) {
  BlockQueue queue{{}, {.end = 100, .failures_max = 2, .lead_max = 10}};
  for (int claims = 0; claims < 5; ++claims) queue.claim();
  for (const std::uint64_t block : {4U, 3U, 2U, 1U})
    queue.deliver(block, one_case(block, Kind::illegal_move));
  queue.deliver(0, one_case(0));
  EXPECT_EQ(queue.prefix().tally.cases, 3U);
  EXPECT_EQ(queue.claim(), std::nullopt);
}

TEST(BlockQueue, DropsABlockThatComesInAfterItWasGivenUp) {
  BlockQueue queue{{}, {.end = 100, .lead_max = 10}};
  queue.claim();
  queue.claim();
  queue.end_before(1);
  queue.deliver(1, one_case(1));
  queue.deliver(0, one_case(0));
  EXPECT_EQ(queue.prefix().tally.cases, 1U);
}

TEST(BlockQueue, TakesBlocksThatAreOutAfterItIsClosed) {
  BlockQueue queue{{}, {.end = 100, .lead_max = 1}};
  queue.claim();
  queue.close();
  EXPECT_EQ(queue.claim(), std::nullopt);
  queue.deliver(0, one_case(0));
  EXPECT_EQ(queue.prefix().tally.cases, 1U);
}

}  // namespace
}  // namespace stepcheck
