#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <span>

#include "properties/spec/testing/inputs.hpp"

namespace stepcheck::spec {
namespace {

// Lomuto's. On 60 items, the best of a million random permutations takes about 510.
std::int64_t quicksort_swaps(std::span<std::int64_t> items) {
  if (items.size() < 2) return 0;
  std::size_t lower = 0;
  for (std::int64_t& item : items.first(items.size() - 1)) {
    if (item < items.back()) std::swap(items[lower++], item);
  }
  std::swap(items[lower], items.back());
  return std::ssize(items.first(lower + 1)) + quicksort_swaps(items.first(lower)) +
         quicksort_swaps(items.subspan(lower + 1));
}

std::int64_t climbed(const Spec& spec, int steps,
                     const std::function<std::int64_t(Integers)>& score) {
  RandomStream random{1, 2, 3};
  std::string input = spec.small_at(0).value();
  std::int64_t best = score(integers_in(input));
  while (steps-- > 0) {
    std::string next = spec.mutate(input, random);
    const std::int64_t reached = score(integers_in(next));
    if (reached < best) continue;
    best = reached;
    input = std::move(next);
  }
  return best;
}

TEST(SpecMutating, ClimbsFromTheLeastInputPastWhatRandomOnesReachOnAQuicksort) {
  const auto swaps = [](Integers input) { return quicksort_swaps(std::span{input}.subspan(1)); };
  for (const std::string body : {"permutation(n)", "ints(n, 1..10^9)", "repeat n:\n int(1..999)"}) {
    EXPECT_GT(climbed(Spec{"n = int(2..60)\n" + body}, 10'000, swaps), 600) << body;
  }
}

TEST(SpecMutating, GrowsATreeIntoTheLargestStar) {
  const auto degree = [](const Integers& input) {
    return std::count(input.begin() + 1, input.end(), 1);
  };
  EXPECT_EQ(climbed(Spec{"n = int(2..20)\ntree(n)"}, 3'000, degree), 19);
}

TEST(SpecMutating, MovesNumbersThatAConditionTiesTogether) {
  const Spec spec{"a = int(1..10^9), b = int(1..10^9)\nrequire a + b == 10^9"};
  EXPECT_EQ(
      climbed(spec, 1'000, [](const Integers& input) { return -std::abs(input[0] - 1'234'567); }),
      0);
}

TEST(SpecMutating, PutsInWhatTheDictionaryHoldsAsAValueASizeOrACharacter) {
  const Spec spec{"n = int(1..999); ints(n, 1..1e9); string(3, \"a-z\")"};
  const Integers dictionary{777, 123'456'789, 'q', -5};
  RandomStream random{1, 2, 3};
  std::string seen;
  for (int step = 0; step < 400; ++step)
    seen += "|" + spec.mutate("2\n1 1\naaa\n", random, dictionary);
  for (const char* wanted : {"|777\n", "\n123456789 1\n", " 123456790\n", "aqa"})
    EXPECT_NE(seen.find(wanted), std::string::npos) << wanted;
}

TEST(SpecMutating, LengthensAListOrARepeatByACopyOfAPartOfIt) {
  const auto gives = [](const char* spec_text, const char* input, const char* wanted) {
    const Spec spec{spec_text};
    RandomStream random{1, 2, 3};
    for (int step = 0; step < 5'000; ++step) {
      if (spec.mutate(input, random) == wanted) return true;
    }
    return false;
  };
  EXPECT_TRUE(gives("string(1..9, \"a-z\")", "qrst\n", "qrsrst\n"));
  EXPECT_TRUE(gives("n = int(1..5); repeat n: int(1..1e9)", "2\n77\n88\n", "4\n77\n88\n77\n88\n"));
}

TEST(SpecMutating, MakesOneAmountTheSumOrTheProductOfTwoOthersWrappedOrNot) {
  const Spec spec{"int(1..1e18); ints(2, 1..1e18)"};
  RandomStream random{1, 2, 3};
  std::set<std::string> seen;
  for (int step = 0; step < 3'000; ++step) seen.insert(spec.mutate("7777\n1000 54321\n", random));
  // 1000 * 4294968 = 2^32 + 704, and 1000 * 18446744073709552 = 2^64 + 384.
  for (const char* wanted : {"55321\n1000 54321\n", "7777\n1000 6777\n", "54321000\n1000 54321\n",
                             "704\n1000 4294968\n", "384\n1000 18446744073709552\n"})
    EXPECT_TRUE(seen.contains(wanted)) << wanted;
}

TEST(SpecMutating, KeepsWithinTheBytesAskedFor) {
  const Spec spec{"n = int(1..2e5); ints(n, 1..1e9)"};
  RandomStream random{1, 2, 3};
  std::string input = "1\n1\n";
  for (int step = 0; step < 500; ++step) {
    input = spec.mutate(input, random, Integers{999}, 60);
    ASSERT_LE(input.size(), 60);
  }
}

TEST(SpecMutating, AnOnlyInputStays) {
  RandomStream random{1, 2, 3};
  EXPECT_EQ(Spec{"permutation(1), ints(0, 1..9)"}.mutate("1\n", random), "1\n");
}

}  // namespace
}  // namespace stepcheck::spec
