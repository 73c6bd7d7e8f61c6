#include <gtest/gtest.h>

#include <set>

#include "properties/squid/parts.hpp"
#include "properties/squid/search/chain.hpp"
#include "properties/squid/testing/round_programs.hpp"

namespace stepcheck::squid {
namespace {

Buckets strictly_read(const std::string& input) {
  Reader reader(input, Layout::strict);
  return read_input(reader);
}

Example example_of(const RoundProgram& program, const std::string& input) {
  return {input, write_plan(run_round_program(program, strictly_read(input)).plan)};
}

std::vector<Example> probe_answers(const RoundProgram& program) {
  std::vector<Example> examples(150);
  for (std::uint64_t index = 0; index < examples.size(); ++index) {
    examples[index] = example_of(program, search_method().probe(1, index));
  }
  return examples;
}

// The states that a narrow beam keeps, and the inputs that it meets.
std::vector<SearchState> states_met(const SearchSpace& space) {
  constexpr std::size_t width = 60;
  RandomStream random{1, 0, 0};
  std::vector<SearchState> generation(width / 4);
  for (SearchState& state : generation) state = space.start(random);
  std::vector<SearchState> met;
  while (!generation.empty()) {
    std::vector<SearchState> next;
    for (const SearchState& parent : generation) space.expand(parent, random, next);
    std::ranges::stable_sort(next, std::greater{}, &SearchState::score);
    for (std::size_t at = 0; at < next.size(); ++at) {
      if (at < width || space.as_input(next[at])) met.push_back(next[at]);
    }
    next.resize(std::min(next.size(), width));
    generation = next;
  }
  return met;
}

struct HuntedProgram {
  const char* name = nullptr;
  RoundKind (*choose)(const Position&) = nullptr;
  // More than 20 million uniform inputs cost `floor` or `nearest`, whichever is more like it.
  std::size_t pours_to_beat = 0;
};

class SquidLearnedSearch : public testing::TestWithParam<HuntedProgram> {};

TEST_P(SquidLearnedSearch, FindsLegalInputsThatCostWhatItExpects) {
  const auto program = GetParam().choose;
  const LearnedRule rule = search_method().learn(probe_answers(program));
  ASSERT_TRUE(rule.fit.fits);
  EXPECT_EQ(rule.fit.plans_tested, 30U);
  EXPECT_EQ(rule.fit.plans_predicted, 30U);
  ASSERT_EQ(rule.spaces.size(), 1U);

  std::size_t pours_most = 0;
  for (const SearchState& state : states_met(rule.spaces[0])) {
    const Position first = Chain::unpacked(state).first;
    const auto midway = [&](const Position& position) {
      return program({position.sorted, position.rounds_before + first.rounds_before,
                      position.pours_before + first.pours_before});
    };
    ASSERT_EQ(run_round_program(midway, first.sorted).plan.size(), state.steps_expected);
    if (const auto input = rule.spaces[0].as_input(state)) {
      const std::size_t pours = run_round_program(program, strictly_read(*input)).plan.size();
      ASSERT_EQ(pours, state.steps_expected) << *input;
      pours_most = std::max(pours_most, pours);
    }
  }
  EXPECT_GT(pours_most, GetParam().pours_to_beat);
}

INSTANTIATE_TEST_SUITE_P(
    , SquidLearnedSearch,
    testing::Values(HuntedProgram{"down", round_programs::down, 713},
                    HuntedProgram{"up", round_programs::up, 713},
                    HuntedProgram{"nearest", round_programs::nearest, 358},
                    HuntedProgram{"nearest_if_large", round_programs::nearest_if_large, 713},
                    HuntedProgram{"alternating", round_programs::alternating, 713},
                    HuntedProgram{"nearest_at_first", round_programs::nearest_at_first, 713},
                    HuntedProgram{"by_pours_so_far", round_programs::by_pours_so_far, 713},
                    HuntedProgram{"least_left", round_programs::least_left, 358}),
    [](const auto& test) { return std::string(test.param.name); });

TEST(SquidSearchMethod, ProbesAreLegalAndDiffer) {
  std::set<Buckets> probes;
  for (std::uint64_t index = 0; index < 1000; ++index) {
    probes.insert(strictly_read(search_method().probe(index % 2, index / 2)));
  }
  EXPECT_EQ(probes.size(), 1000U);
}

TEST(SquidSearchMethod, FallsBackOnTheKnownFamiliesWithNoExamples) {
  const LearnedRule rule = search_method().learn({});
  EXPECT_FALSE(rule.fit.fits);
  EXPECT_EQ(rule.fit.plans_tested, 0U);
  EXPECT_EQ(rule.spaces.size(), 3U);
}

TEST(SquidSearchMethod, FindsNoRuleInRandomChoices) {
  RandomStream random{2, 0, 0};
  const LearnedRule rule = search_method().learn(probe_answers([&](const Position& position) {
    return random.below(2) == 0 ? round_programs::up(position) : round_programs::down(position);
  }));
  EXPECT_FALSE(rule.fit.fits);
  EXPECT_LT(rule.fit.plans_predicted, 5U);
  EXPECT_EQ(rule.spaces.size(), 3U);
}

TEST(SquidSearchMethod, FindsNoRuleInPlansThatAreNotMadeOfRounds) {
  const std::vector<Example> examples(10, {"1 1000 1000\n", "1\n2 3\n"});
  const LearnedRule rule = search_method().learn(examples);
  EXPECT_FALSE(rule.fit.fits);
  EXPECT_EQ(rule.fit.plans_tested, 2U);
}

TEST(SquidSearchMethod, MendsARuleFromThePlansThatItGotWrong) {
  // No probe is long enough to show the change of rule.
  const auto program = [](const Position& position) {
    return position.rounds_before < 45 ? round_programs::down(position)
                                       : round_programs::nearest(position);
  };
  std::vector<Example> examples = probe_answers(program);
  const LearnedRule before = search_method().learn(examples);
  EXPECT_EQ(before.fit.summary, "rounds down");
  for (const SearchState& state : states_met(before.spaces[0])) {
    const auto input = before.spaces[0].as_input(state);
    if (input && state.steps_expected > 900 && examples.size() < 200) {
      examples.push_back(example_of(program, *input));
    }
  }
  EXPECT_NE(search_method().learn(examples).fit.summary, before.fit.summary);
}

}  // namespace
}  // namespace stepcheck::squid
