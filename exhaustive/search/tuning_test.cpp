#include "exhaustive/search/tuning.hpp"

#include <gtest/gtest.h>

#include <set>

namespace stepcheck {
namespace {

// An input is its scale, and a letter for each change. One letter in eight is a costly `x`.
std::optional<std::string> spell(std::uint64_t /*seed*/, std::span<const std::uint64_t> changes,
                                 std::int64_t scale) {
  std::string input = scale == 1 ? "FULL " : "SKETCH ";
  for (const std::uint64_t change : changes) input += change % 8 == 0 ? 'x' : '.';
  return input;
}

const Guidance spells_recipes{.by_recipe = spell};

std::int64_t costly_in(const std::string& input) { return std::ranges::count(input, 'x'); }

Timing doubling_time(const std::string& input, double /*seconds_max*/ = 1) {
  return {0.01 * std::exp2(std::min<std::int64_t>(costly_in(input), 8))};
}

// One round's inputs, of which the validator refuses those with more than `legal_max`.
Names judged_in_a_round(Searcher& search, std::int64_t legal_max = 99) {
  Names judged;
  for (const Proposal& proposal : search.propose()) {
    for (const Candidate& candidate : proposal()) {
      if (costly_in(candidate.input) > legal_max) continue;
      judged.push_back(candidate.input);
      search.observe(candidate, {.cpu_seconds = doubling_time(candidate.input).seconds});
    }
  }
  search.end_round();
  return judged;
}

// How the rounds are shared out goes by the clock, so it takes no fixed number of them.
RecipeBook book_with_a_slow_recipe() {
  RecipeBook book;
  const auto search = tuning_search(spells_recipes, doubling_time, {.recipes = &book});
  while (book.recipes().empty() || costly_in(spell(0, book.recipes().front(), 1).value()) < 8)
    judged_in_a_round(*search);
  return book;
}

// The plain sketch, the book's, and then the winner.
bool judges_it_in_three_rounds(const Effort& effort) {
  const auto search = tuning_search(spells_recipes, doubling_time, effort);
  judged_in_a_round(*search);
  judged_in_a_round(*search);
  return std::ranges::any_of(judged_in_a_round(*search), [](const std::string& input) {
    return input.starts_with("FULL") && costly_in(input) >= 8;
  });
}

TEST(Tuning, BuildsUpASlowPatternAndLeavesItForTheNextSearch) {
  RecipeBook book = book_with_a_slow_recipe();
  EXPECT_FALSE(judges_it_in_three_rounds({.seed = 2}));
  EXPECT_TRUE(judges_it_in_three_rounds({.seed = 2, .recipes = &book}));
}

TEST(Tuning, AtFullSizeOnlyACaseNearTheLimitIsJudged) {
  RecipeBook book = book_with_a_slow_recipe();
  Effort effort{.seed = 2, .time_limit = 99, .recipes = &book};
  EXPECT_FALSE(judges_it_in_three_rounds(effort));
  effort.seeks_a_time_out = true;
  EXPECT_TRUE(judges_it_in_three_rounds(effort));
}

TEST(Tuning, ASketchThatWasRefusedNeverComesFirst) {
  RecipeBook book;
  int illegal_ones = 0;
  const auto timer = [&](const std::string& input, double /*seconds_max*/) {
    illegal_ones += costly_in(input) > 2 ? 1 : 0;
    return doubling_time(input);
  };
  const auto search = tuning_search(spells_recipes, timer, {.recipes = &book});
  while (illegal_ones < 50) judged_in_a_round(*search, 2);
  EXPECT_EQ(costly_in(spell(0, book.recipes().at(0), 1).value()), 2);
}

TEST(Tuning, BesideRecordsItProposesOnlyTheSketchesThatFailed) {
  const auto fails_on_one = [](const std::string& input, double /*seconds_max*/) {
    return Timing{.has_failed = costly_in(input) == 1};
  };
  const auto search = tuning_search(spells_recipes, fails_on_one, {});
  EXPECT_EQ(judged_in_a_round(*search), Names{"SKETCH "});
  Names later;
  for (int round = 0; round < 20; ++round)
    std::ranges::copy(judged_in_a_round(*search), std::back_inserter(later));
  EXPECT_FALSE(later.empty());
  for (const std::string& input : later) EXPECT_EQ(costly_in(input), 1);
}

TEST(Tuning, ASubjectThatIsSlowOnAPlainSketchGetsSmallerOnes) {
  const Guidance names_the_scale{
      .by_recipe = [](auto, auto, std::int64_t scale) { return std::to_string(scale); }};
  const auto first_judged_at = [&](double seconds) {
    const auto timer = [=](const std::string&, double) { return Timing{seconds}; };
    const auto search = tuning_search(names_the_scale, timer, {});
    const Names first = judged_in_a_round(*search);
    return first.empty() ? judged_in_a_round(*search) : first;
  };
  EXPECT_EQ(first_judged_at(0.05), Names{"6"});
  EXPECT_EQ(first_judged_at(0.2), Names{"24"});
}

TEST(Tuning, AsksForTimeToTryAWinnerAtFullSize) {
  RecipeBook book = book_with_a_slow_recipe();
  const auto search =
      tuning_search(spells_recipes, doubling_time,
                    {.time_limit = 999, .seeks_a_time_out = true, .recipes = &book});
  for (int round = 0; round < 2; ++round) judged_in_a_round(*search);
  EXPECT_EQ(search->claim(), 2);
  judged_in_a_round(*search);
  EXPECT_EQ(search->claim(), 0.25);
}

TEST(Tuning, AsksForLittleTimeWhereNoRecipeIsLegal) {
  const auto search = tuning_search(spells_recipes, doubling_time, {.seeks_a_time_out = true});
  EXPECT_EQ(search->claim(), 2);
  for (int round = 0; round < 20; ++round) judged_in_a_round(*search, -1);
  EXPECT_LT(search->claim(), 0.25);
}

TEST(Tuning, AsksForMoreTimeOnlyWhileItHasTheSlowestCase) {
  RecipeBook book = book_with_a_slow_recipe();
  const auto search =
      tuning_search(spells_recipes, doubling_time, {.seeks_a_time_out = true, .recipes = &book});
  for (int round = 0; round < 3; ++round) judged_in_a_round(*search);
  EXPECT_EQ(search->claim(), 2);
  search->overhear({.cpu_seconds = 99});
  EXPECT_EQ(search->claim(), 0.25);
}

TEST(Tuning, TimesNoInputAgainThatAnEarlierRoundHasTimed) {
  const Guidance ignores_changes{.by_recipe = [](auto, auto, auto) { return "the same"; }};
  int runs = 0;
  const auto timer = [&](const std::string&, double) { return ++runs, Timing{0.01}; };
  const auto search = tuning_search(ignores_changes, timer, {});
  EXPECT_EQ(judged_in_a_round(*search), Names{"the same"});
  runs = 0;
  for (int round = 0; round < 9; ++round) judged_in_a_round(*search);
  EXPECT_EQ(runs, 0);
}

TEST(Tuning, FindsEachCostlyBoldChangeOnSketchesInOnePass) {
  constexpr std::uint64_t bold_changes = 60;
  std::uint64_t bold_sketches = 0;
  const auto by_recipe = [&](auto, std::span<const std::uint64_t> changes, std::int64_t scale) {
    if (scale > 1 && !changes.empty() && changes.back() < bold_changes) ++bold_sketches;
    std::string input = std::to_string(scale);
    for (const std::uint64_t costly : {7UL, 31UL, 55UL})
      input += std::ranges::count(changes, costly) > 0 ? 'x' : '.';
    return input;
  };
  const Guidance guidance{.by_recipe = by_recipe, .bold_changes = bold_changes};
  const auto search = tuning_search(guidance, doubling_time, {});
  std::set<std::string> judged;
  for (int round = 0; round < 10'000 && bold_sketches <= bold_changes; ++round) {
    for (const std::string& input : judged_in_a_round(*search)) judged.insert(input);
  }
  EXPECT_TRUE(judged.contains("6xxx"));
}

TEST(Tuning, BoldChangesMendARecipeThatIsRefusedAtFirstAndAgainAtFullSize) {
  const auto by_recipe = [](auto, std::span<const std::uint64_t> changes, std::int64_t scale) {
    const bool is_legal =
        std::ranges::count(changes, 3) > 0 && (scale > 1 || std::ranges::count(changes, 2) > 0);
    return (is_legal ? "xxx" : "xxxxx") + std::to_string(scale);
  };
  const auto timer = [](const std::string& input, double /*seconds_max*/) {
    return costly_in(input) > 3 ? Timing{0.001, true} : doubling_time(input);
  };
  const Guidance guidance{.by_recipe = by_recipe, .bold_changes = 5};
  const auto search = tuning_search(guidance, timer, {.seeks_a_time_out = true});
  bool is_found = false;
  for (int round = 0; round < 10'000 && !is_found; ++round)
    is_found = std::ranges::count(judged_in_a_round(*search, 3), "xxx1") > 0;
  EXPECT_TRUE(is_found);
}

// No change alters its time, which at full size is half of the limit.
TEST(Tuning, TriesEveryBoldChangeOnACaseNearTheLimitBeforeItAsksForLessTime) {
  constexpr std::uint64_t bold_changes = 40;
  RecipeBook book;
  book.write(book.new_page(), {8'000});
  std::set<std::uint64_t> tried;
  const auto by_recipe = [&](auto, std::span<const std::uint64_t> changes, std::int64_t scale) {
    if (changes.empty()) return std::string{};
    if (scale == 1 && changes.back() < bold_changes) tried.insert(changes.back());
    return "xxxx" + std::to_string(scale) + ' ' + std::to_string(changes.back());
  };
  const Guidance guidance{.by_recipe = by_recipe, .bold_changes = bold_changes};
  const auto search = tuning_search(
      guidance, doubling_time, {.time_limit = 0.32, .seeks_a_time_out = true, .recipes = &book});
  search->overhear({.cpu_seconds = 99});
  while (search->claim() == 2) judged_in_a_round(*search);
  EXPECT_EQ(tried.size(), bold_changes);
}

TEST(RecipeBook, KeepsTheLastEightPages) {
  RecipeBook book;
  for (std::uint64_t search = 0; search < 10; ++search) book.write(book.new_page(), {search});
  book.write(1, Recipe(999));
  EXPECT_EQ(book.recipes(), (std::vector<Recipe>{{2}, {3}, {4}, {5}, {6}, {7}, {8}, {9}}));
}

}  // namespace
}  // namespace stepcheck
