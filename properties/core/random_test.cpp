#include "properties/core/random.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace stepcheck {
namespace {

TEST(RandomStream, DrawsTheSameForManyIndexesAtOnceAsForEachAlone) {
  // More than one block of Philox holds.
  const auto six_words = [](RandomStream& random) {
    std::array<std::uint64_t, 6> words{};
    for (std::uint64_t& word : words) word = random.next();
    return words;
  };
  constexpr std::uint64_t first = 5'000'000'000;
  std::vector<std::array<std::uint64_t, 6>> drawn(150);
  RandomStream::fill(UINT64_MAX - 1, 7, first, std::span{drawn}, six_words);
  for (std::size_t at = 0; at < drawn.size(); ++at) {
    RandomStream alone{UINT64_MAX - 1, 7, first + at};
    ASSERT_EQ(drawn[at], six_words(alone)) << at;
  }
}

}  // namespace
}  // namespace stepcheck
