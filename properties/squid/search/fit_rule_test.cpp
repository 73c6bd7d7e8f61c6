#include "properties/squid/search/fit_rule.hpp"

#include <gtest/gtest.h>

#include "properties/core/random.hpp"
#include "properties/squid/search/logarithm.hpp"
#include "properties/squid/testing/round_programs.hpp"

namespace stepcheck::squid {
namespace {

std::vector<Choice> choices_of(const RoundProgram& program) {
  RandomStream random{1, 0, 0};
  std::vector<Choice> choices;
  for (int trial = 0; trial < 150; ++trial) {
    Buckets input{};
    for (std::int64_t& litres : input) litres = random.between(1, litres_max);
    const auto run = run_round_program(program, input);
    choices.insert(choices.end(), run.choices.begin(), run.choices.end());
  }
  return choices;
}

std::string summary_of(const RoundProgram& program) {
  return fit_rule(choices_of(program)).summary();
}

TEST(SquidFitRule, NamesTheKnownFamilies) {
  EXPECT_EQ(summary_of(round_programs::down), "rounds down");
  EXPECT_EQ(summary_of(round_programs::up), "rounds up");
  EXPECT_EQ(summary_of(round_programs::nearest), "rounds to the nearest");
}

TEST(SquidFitRule, PutsAThresholdWhereAProgrammerWould) {
  EXPECT_EQ(summary_of(round_programs::nearest_if_large),
            "rounds down if a <= 10^7, else to the nearest");
  const auto past_three_quarters = [](const Position& position) {
    const auto [a, b, c] = position.sorted;
    return 4 * (b % a) >= 3 * a ? RoundKind::b_up : RoundKind::b_down;
  };
  EXPECT_EQ(summary_of(past_three_quarters), "rounds down if r / a < 3/4, else up");
  EXPECT_EQ(feature_named("a").plainest_threshold(65'500, 65'600), 65'536);
  EXPECT_EQ(feature_named("a").plainest_threshold(99'000, 100'000), 99'999);
}

TEST(SquidFitRule, NoticesACountOfRoundsOrPours) {
  using enum Feature::Form;
  EXPECT_EQ(fit_rule(choices_of(round_programs::alternating)).period(round_count), 2);
  EXPECT_EQ(fit_rule(choices_of(round_programs::nearest_at_first)).period(round_count), 0);
  const Rule by_pours = fit_rule(choices_of(round_programs::by_pours_so_far));
  EXPECT_EQ(by_pours.period(pour_count), 3);
  EXPECT_EQ(by_pours.period(round_count), 1);
}

TEST(SquidFitRule, DoesNotDependOnTheOrderOfTheChoices) {
  std::vector<Choice> choices = choices_of(round_programs::least_left);
  const Rule rule = fit_rule(choices);
  EXPECT_TRUE(rule.ever(divides_c));
  std::ranges::reverse(choices);
  EXPECT_EQ(fit_rule(choices), rule);
}

TEST(SquidFitRule, DoesNotLearnNoiseByHeart) {
  RandomStream random{2, 0, 0};
  const auto by_coin = [&](const Position& position) {
    return random.below(2) == 0 ? round_programs::up(position) : round_programs::down(position);
  };
  EXPECT_LE(fit_rule(choices_of(by_coin)).case_count(), 4U);
}

TEST(SquidRule, RoundsBDownWhereItsChoiceIsNotLegal) {
  EXPECT_EQ(Rule::always(RoundKind::c_down).play({{5, 34, 41}}).quotient, 6);
}

TEST(SquidRule, GivesUpOnAPlanThatNeverEnds) {
  EXPECT_GT(Rule::always(RoundKind::b_up).pours_from({{1, 1, 1000}}), 10'000);
}

TEST(SquidLogarithm, IsRoundedDown) {
  EXPECT_EQ(logarithm(1, 8), 0);
  EXPECT_EQ(logarithm(3, 16), 103'872);
  EXPECT_EQ(logarithm(4'294'967'295, 8), 32 * 256 - 1);
}

}  // namespace
}  // namespace stepcheck::squid
