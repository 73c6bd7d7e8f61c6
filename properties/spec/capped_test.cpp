#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <map>
#include <set>

#include "properties/spec/edge_list.hpp"
#include "properties/spec/testing/inputs.hpp"

namespace stepcheck::spec {
namespace {

constexpr std::string_view a_list = "n = int(1..2*10^5)\nints(n, -10^9..10^9)";

template <class Wanted>
bool comes_up(std::string_view text, std::uint64_t cases, Wanted wanted) {
  const Spec spec{text};
  for (std::uint64_t index = 0; index < cases; ++index) {
    if (wanted(spec.capped_at(1, index))) return true;
  }
  return false;
}

template <class Wanted>
bool list_comes_up(std::uint64_t cases, Wanted wanted) {
  return comes_up(a_list, cases, [&](const std::string& input) {
    const Integers all = integers_in(input);
    return wanted(Integers(all.begin() + 1, all.end()));
  });
}

TEST(SpecCapped, MostCasesAreSmallAndTheFirstAreTheSmallest) {
  for (const std::string_view text :
       {a_list, std::string_view{"n = int(0..20)\nints(2^n, 0..9)"},
        std::string_view{
            "t = int(1..99)\nrepeat t:\n r = int(1..99), c = int(1..99)\n grid(r, c, \".#\")"},
        std::string_view{"k = int(1..10^5), n = int(k..10^5)\ntree(n)"}}) {
    const Spec spec{text};
    std::vector<std::size_t> sizes(2'000);
    for (std::uint64_t index = 0; index < sizes.size(); ++index)
      sizes[index] = spec.capped_at(1, index).size();
    EXPECT_LT(*std::max_element(sizes.begin(), sizes.begin() + 8), 100) << text;
    std::sort(sizes.begin(), sizes.end());
    EXPECT_LT(sizes[1'000], 100) << text;
    EXPECT_GT(sizes.back(), 2'000) << text;
  }
}

TEST(SpecCapped, ANumberThatMayBeTheLengthOfATableIsMostlySmallToo) {
  const Spec spec{"w = int(1..1e6), n = int(1..1e5); ints(n, 1..w)"};
  int large = 0;
  for (std::uint64_t index = 0; index < 1'000; ++index)
    large += integers_in(spec.capped_at(1, index)).front() > 10'000 ? 1 : 0;
  EXPECT_GT(large, 20);
  EXPECT_LT(large, 50);
}

TEST(SpecCapped, ReachesEverySizeAtAboutTheEstimatedMean) {
  const Spec spec{"n = int(1..2000)\nints(n, 1..10^9)"};
  std::set<std::int64_t> sizes;
  std::uint64_t bytes = 0;
  for (std::uint64_t index = 0; index < 10'000; ++index) {
    const std::string input = spec.capped_at(1, index);
    bytes += input.size();
    sizes.insert(std::stoll(input));
  }
  for (std::int64_t size = 1; size < 2'000; size *= 2)
    EXPECT_LT(*sizes.lower_bound(size), 2 * size);
  EXPECT_TRUE(sizes.contains(2'000));
  EXPECT_LT(bytes / 10'000, spec.capped_bytes() * 2);
  EXPECT_GT(bytes / 10'000, spec.capped_bytes() / 2);
}

TEST(SpecCapped, KeepsWithinTheBytesAskedForIfAnyInputDoes) {
  const Spec spec{a_list};
  for (std::uint64_t index = 0; index < 500; ++index) {
    EXPECT_LE(spec.capped_at(1, 7 * index, 40).size(), 40);
  }
  for (std::uint64_t index = 0; index < 20; ++index) {
    EXPECT_LE(spec.large_at(1, index, 9'999).size(), 9'999);
  }
  EXPECT_GE(std::stoll(spec.large_at(1, 0)), 199'999);
  EXPECT_EQ(Spec{"string(50, \"a\")"}.capped_at(1, 0, 10).size(), 51);
}

TEST(SpecCapped, ListsHaveWhatChanceAloneWouldNotGive) {
  const auto kinds = [](const Integers& list) { return std::set(list.begin(), list.end()).size(); };
  EXPECT_TRUE(list_comes_up(300, [&](const Integers& list) {
    return list.size() > 5 && kinds(list) == 2 && std::ranges::min(list) > 1'000'000;
  }));
  EXPECT_TRUE(list_comes_up(3'000, [&](const Integers& list) {
    return kinds(list) > 50 && std::ranges::is_sorted(list);
  }));
  EXPECT_TRUE(list_comes_up(3'000, [&](const Integers& list) {
    return list.size() > 30 && kinds(list) == 3 &&
           std::equal(list.begin() + 3, list.end(), list.begin());
  }));
}

TEST(SpecCapped, TheLargestListsHaveStructureToo) {
  const Spec spec{"n = int(1..3000); ints(n, 1..1e9)"};
  std::set<std::string> seen;
  for (std::uint64_t index = 0; index < 200; ++index) {
    Integers list = integers_in(spec.large_at(1, index));
    ASSERT_GE(list[0], 2'999);
    list.erase(list.begin());
    std::size_t falls = 0;
    std::size_t changes = 0;
    for (std::size_t at = 1; at < list.size(); ++at) {
      falls += list[at] < list[at - 1] ? 1U : 0U;
      changes += list[at] != list[at - 1] ? 1U : 0U;
    }
    const std::size_t kinds = std::set(list.begin(), list.end()).size();
    if (kinds > 2'000 && falls > 0 && falls < 150) seen.insert("nearly sorted");
    if (kinds > 5 && changes < 100 && falls > changes / 4 && falls < changes * 3 / 4)
      seen.insert("long runs");
    if (kinds < 9 && changes > 999 && std::ranges::min(list) > 1'000'000)
      seen.insert("few large values");
    for (std::ptrdiff_t period = 3; period < 99 && changes > 999; ++period) {
      if (std::equal(list.begin() + period, list.end(), list.begin())) seen.insert("a period");
    }
  }
  EXPECT_EQ(seen,
            (std::set<std::string>{"a period", "few large values", "long runs", "nearly sorted"}));
}

TEST(SpecCapped, ValuesMayShareAFactor) {
  EXPECT_TRUE(list_comes_up(1'000, [](const Integers& list) {
    return std::set(list.begin(), list.end()).size() > 25 &&
           std::ranges::all_of(list, [](std::int64_t value) { return value % 2 == 0; });
  }));
}

TEST(SpecCapped, ALoneNumberOfALargeInputIsOftenNearItsBoundWhileTheListIsNot) {
  const Spec spec{"n = int(1..50), w = int(1..1e9); ints(n, 1..w)"};
  int found = 0;
  for (std::uint64_t index = 0; index < 200; ++index) {
    const Integers all = integers_in(spec.large_at(1, index));
    found += all[1] > 500'000'000 && *std::max_element(all.begin() + 2, all.end()) < 1'000'000;
  }
  EXPECT_GE(found, 15);
}

TEST(SpecCapped, AListOfMiddlingLengthMayHaveManyLargeValuesFarApartUnderAHighBound) {
  const Spec spec{"n = int(1..3e5), w = int(1..3e5); ints(n, 1..w)"};
  int found = 0;
  for (std::uint64_t index = 0; index < 300; ++index) {
    const Integers all = integers_in(spec.large_at(1, index, 4'096));
    const std::set values(all.begin() + 2, all.end());
    found += values.size() > 50 && *values.begin() > 50'000 &&
             *values.rbegin() > *values.begin() + 30'000;
  }
  EXPECT_GE(found, 5);
}

TEST(SpecCapped, ALargeGraphOftenHasAboutAsManyEdgesAsNodes) {
  const Spec spec{"n = int(3..300), m = int(0..900); graph(n, m)"};
  std::map<std::int64_t, int> surpluses;
  for (std::uint64_t index = 0; index < 120; ++index) {
    const Integers all = integers_in(spec.large_at(1, index));
    ++surpluses[all[1] - all[0]];
  }
  for (const std::int64_t surplus : {-1, 0, 1, 600}) EXPECT_GE(surpluses[surplus], 4) << surplus;
}

TEST(SpecCapped, ALargeCaseGivesEachItemItsOwnExtremeAndTheSameAtAnySize) {
  const Spec spec{"n = int(1..900); ints(n, 1..1e9, distinct); repeat n: int(1..1e9)"};
  const auto is_wanted = [](const Integers& all) {
    const auto size = static_cast<std::size_t>(all[0]);
    return size > 9 && all[1] == 1 && all[size] == all[0] && all[size + 1] == 1'000'000'000 &&
           all.back() == 1'000'000'000;
  };
  int found = 0;
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    found += is_wanted(integers_in(spec.large_at(seed, 0))) &&
             is_wanted(integers_in(spec.large_at(seed, 0, 2'000)));
  }
  EXPECT_GE(found, 3);
}

TEST(SpecCapped, ALoneNumberIsOftenAboutTheSumOfSmallValues) {
  const Spec spec{"n = int(3..50), int(1..1e9); ints(n, 1..1e9)"};
  int found = 0;
  for (std::uint64_t index = 0; index < 1'000; ++index) {
    const Integers all = integers_in(spec.capped_at(1, index));
    const std::int64_t most = *std::max_element(all.begin() + 2, all.end());
    found += most > 3 && most < 100 && all[1] > 2 * most && all[1] < all[0] * most;
  }
  EXPECT_GE(found, 30);
}

TEST(SpecCapped, ALargeGridOfBoundedAreaIsTallWideAndSquare) {
  const Spec spec{"r = int(1..4000), c = int(1..4000 / r); grid(r, c, \".#\")"};
  std::set<std::string> seen;
  for (std::uint64_t index = 0; index < 60; ++index) {
    const std::int64_t rows = std::stoll(spec.large_at(1, index));
    seen.insert(rows < 30 ? "wide" : rows > 130 ? "tall" : "square");
  }
  EXPECT_EQ(seen.size(), 3);
}

TEST(SpecCapped, ATotalIsSpentOnOneTestAndOnTheMost) {
  for (const std::int64_t tests : {1, 50}) {
    EXPECT_TRUE(comes_up(
        "t = int(1..50); repeat t: n = int(1..500); ints(n, 1..9); require total(n) <= 500", 5'000,
        [&](const std::string& input) {
          const Integers all = integers_in(input);
          return all[0] == tests && std::ssize(all) == 1 + tests + 500;
        }))
        << tests;
  }
}

TEST(SpecCapped, GridsAreSparseAndDenseAndStringsUseFewLetters) {
  for (const char rare : {'.', '#'}) {
    EXPECT_TRUE(comes_up("grid(20, 20, \".#\")", 300, [&](const std::string& grid) {
      return std::ranges::count(grid, rare) > 0 && std::ranges::count(grid, rare) < 20;
    }));
  }
  EXPECT_TRUE(comes_up("string(40, \"a-z\")", 100, [](const std::string& word) {
    return std::set(word.begin(), word.end() - 1).size() == 2 &&
           word.find('a') == std::string::npos;
  }));
}

TEST(SpecCapped, AGraphMayBeCyclesThatLieApart) {
  EXPECT_TRUE(comes_up("graph(40, 40)", 200, [](const std::string& graph) {
    const Integers ends = integers_in(graph);
    const auto is_on_a_cycle = [&](std::int64_t end) { return std::ranges::count(ends, end) == 2; };
    return std::ranges::all_of(ends, is_on_a_cycle) && !components_of({1, 40}, ends).is_one();
  }));
}

TEST(SpecCapped, TreesAreDeepAndFlat) {
  for (const std::int64_t wanted : {2, 199}) {
    EXPECT_TRUE(comes_up("tree(200)", 200, [&](const std::string& tree) {
      std::map<std::int64_t, std::int64_t> degrees;
      std::int64_t most = 0;
      for (const std::int64_t end : integers_in(tree)) most = std::max(most, ++degrees[end]);
      return most == wanted;
    }));
  }
}

}  // namespace
}  // namespace stepcheck::spec
