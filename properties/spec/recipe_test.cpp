#include <gtest/gtest.h>

#include <set>

#include "properties/spec/testing/inputs.hpp"

namespace stepcheck::spec {
namespace {

// The first recipe of one change whose integers meet the condition.
template <class Condition>
std::optional<std::uint64_t> change_for(const Spec& spec, std::int64_t scale, Condition condition) {
  for (std::uint64_t change = 0; change < 2'000; ++change) {
    const auto input = spec.by_recipe(1, {&change, 1}, scale);
    if (input && condition(integers_in(*input))) return change;
  }
  return std::nullopt;
}

TEST(SpecRecipe, ThePlainOneHasItsLargeSizesAtTheirBoundsOverTheScale) {
  const Spec spec{"n = int(1..600), k = int(1..20), w = int(1..6e8); ints(n, 1..w); ints(k, 0..0)"};
  const Integers full = integers_in(spec.by_recipe(1, {}, 1).value());
  const Integers sketch = integers_in(spec.by_recipe(1, {}, 6).value());
  EXPECT_EQ(Integers(full.begin(), full.begin() + 3), (Integers{600, 20, 600'000'000}));
  EXPECT_EQ(Integers(sketch.begin(), sketch.begin() + 3), (Integers{100, 20, 100'000'000}));
  EXPECT_NE(spec.by_recipe(1, {}, 1), spec.by_recipe(2, {}, 1));
}

TEST(SpecRecipe, ALoneValueDiffersFromRoundToRound) {
  const Integers values = integers_in(Spec{"repeat 100: int(1..100)"}.by_recipe(1, {}, 1).value());
  EXPECT_EQ(std::set(values.begin(), values.end()).size(), 100);
  EXPECT_FALSE(std::ranges::is_sorted(values));
}

TEST(SpecRecipe, AChangeRestylesOneItemAndGivesTheSamePatternAtAnyScale) {
  const Spec spec{"ints(3, 1..1e9); n = int(1..600); ints(n, 1..1e9)"};
  const Integers plain = integers_in(spec.by_recipe(1, {}, 1).value());
  const auto is_wanted = [&](const Integers& all) {
    return all.size() == 104 && all[0] == plain[0] && all[4] == 1 && all[103] == 100;
  };
  const std::uint64_t change = change_for(spec, 6, is_wanted).value();
  Integers wanted{plain[0], plain[1], plain[2], 600};
  for (std::int64_t value = 1; value <= 600; ++value) wanted.push_back(value);
  EXPECT_EQ(integers_in(spec.by_recipe(1, {&change, 1}, 1).value()), wanted);
}

TEST(SpecRecipe, TheBoldChangesGiveEachItemEachBoldManner) {
  const Spec spec{"repeat 3: int(1..999), int(1..999)"};
  const Integers plain = integers_in(spec.by_recipe(1, {}, 1).value());
  std::array<std::set<Integers>, 2> columns;
  for (std::uint64_t change = 0; change < spec.bold_changes(); ++change) {
    const Integers all = integers_in(spec.by_recipe(1, {&change, 1}, 1).value());
    const std::size_t own = change % 2;
    EXPECT_EQ(all[1 - own], plain[1 - own]);
    columns[own].insert({all[own], all[own + 2], all[own + 4]});
  }
  for (const Integers& wanted : std::vector<Integers>{
           {999, 999, 999}, {1, 500, 999}, {1, 2, 3}, {1, 999, 1}, {1, 1, 1}, {3, 2, 1}})
    EXPECT_TRUE(columns[0].contains(wanted) && columns[1].contains(wanted)) << wanted[1];
}

TEST(SpecRecipe, ABoldChangeBalancesSizesUnderABoundOnTheirProduct) {
  const Spec spec{"h = int(1..1e4), w = int(1..1e4); require h * w <= 1e4; ints(h * w, 0..0)"};
  const auto is_square = [](const Integers& all) { return all[0] == 100 && all[1] == 100; };
  EXPECT_LT(change_for(spec, 1, is_square).value(), spec.bold_changes());
}

TEST(SpecRecipe, TheFirstChangeMayGiveSeveralItemsAPatternAtOnce) {
  const Spec spec{"ints(3, 1..1e9); repeat 3: int(1..3), int(1..1e9)"};
  const std::int64_t most = 1'000'000'000;
  EXPECT_TRUE(change_for(spec, 1, [&](const Integers& all) {
    return all == Integers{1, 2, 3, 1, most, 2, most, 3, most};
  }));
}

TEST(SpecRecipe, AShortListInARepeatIsStyledAsItsColumnsWouldBe) {
  const Spec pairs{"n = int(1..9); repeat n: ints(2, 1..1e6)"};
  const Spec columns{"n = int(1..9); repeat n: int(1..1e6), int(1..1e6)"};
  for (std::uint64_t change = 0; change < 300; ++change)
    ASSERT_EQ(pairs.by_recipe(1, {&change, 1}, 1), columns.by_recipe(1, {&change, 1}, 1));
  EXPECT_TRUE(change_for(Spec{"repeat 3: ints(2, 1..3)"}, 1,
                         [](const Integers& all) { return all == Integers{1, 3, 2, 2, 3, 1}; }));
}

TEST(SpecRecipe, AShortListInARepeatKeepsItsRules) {
  const Spec spec{
      "repeat 9: ints(2, 1..2, distinct), ints(3, 1..9, sorted), ints(2, 0..9, sum=9), "
      "reals(2, 0..1, digits=1), permutation(3), string(2, \"ab\"), strings(2, 1..3, \"ab\")"};
  for (std::uint64_t change = 0; change < 300; ++change)
    ASSERT_EQ(objection_to(spec, spec.by_recipe(1, {&change, 1}, 1).value()), "legal");
}

TEST(SpecRecipe, RangesAreOftenAllOfMiddlingLength) {
  const Spec spec{"repeat 50: l = int(1..1e6), int(l..1e6)"};
  int found = 0;
  for (std::uint64_t change = 0; change < 1'000; ++change) {
    const Integers ends = integers_in(spec.by_recipe(1, {&change, 1}, 1).value());
    std::int64_t longest = 0;
    for (std::size_t at = 0; at < ends.size(); at += 2)
      longest = std::max(longest, ends[at + 1] - ends[at]);
    found += longest > 500 && longest < 2'000 && std::ranges::min(ends) < 50'000;
  }
  EXPECT_GE(found, 20);
}

TEST(SpecRecipe, AListMayHaveTwoValuesOrOnlyItsEnds) {
  const Spec spec{"ints(50, 1..1e9)"};
  const auto kinds_in = [](const Integers& all) { return std::set(all.begin(), all.end()); };
  EXPECT_TRUE(change_for(spec, 1, [&](const Integers& all) {
    return kinds_in(all).size() == 2 && std::ranges::min(all) > 1'000'000;
  }));
  EXPECT_TRUE(change_for(spec, 1, [&](const Integers& all) {
    return kinds_in(all) == std::set<std::int64_t>{1, 1'000'000'000} && all[0] == all[1] &&
           all[2] == all[3];
  }));
}

TEST(SpecRecipe, TakesTheWholeRangeOfIntegers) {
  const Spec spec{"ints(3, -2^63..2^63-1); repeat 3: int(-2^63..2^63-1)"};
  for (std::uint64_t change = 0; change < 300; ++change)
    ASSERT_EQ(objection_to(spec, spec.by_recipe(1, {&change, 1}, 6).value()), "legal");
}

}  // namespace
}  // namespace stepcheck::spec
