#include "exhaustive/hunt/beam.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace stepcheck {
namespace {

// A toy: a state is a random tag and a string of bits, which costs a step for each 1. Only strings
// of even length are inputs. Guessing would not find the best, as there are 2^40 of that length.
constexpr std::uint64_t length_max = 40;

SearchState toy_state(std::uint64_t tag, std::uint64_t bits, std::uint64_t length) {
  const int ones = std::popcount(bits);
  return {.words = {tag, bits, length, 0},
          .score = ones,
          .steps_expected = static_cast<std::uint64_t>(ones)};
}

SearchSpace toy_space() {
  return {.solver = "toy",
          .start = [](RandomStream& random) { return toy_state(random.next(), 0, 0); },
          .expand =
              [](const SearchState& state, RandomStream&, std::vector<SearchState>& children) {
                const auto [tag, bits, length, unused] = state.words;
                if (length == length_max) return;
                children.push_back(toy_state(tag, 2 * bits, length + 1));
                children.push_back(toy_state(tag, 2 * bits + 1, length + 1));
              },
          .as_input = [](const SearchState& state) -> std::optional<std::string> {
            if (state.words[2] % 2 == 1) return std::nullopt;
            return std::to_string(state.steps_expected) + ' ' + std::to_string(state.words[0]);
          }};
}

struct Hunt {
  std::uint64_t seed = 1;
  std::uint64_t restart = 0;
  std::uint64_t steps_most = 0;
  std::size_t polls_max = std::numeric_limits<std::size_t>::max();
};

std::vector<std::string> offers_in(const Hunt& hunt, const SearchSpace& space = toy_space()) {
  std::vector<std::string> offers;
  std::size_t polls = 0;
  run_beam(space, hunt.seed, hunt.restart,
           {.should_stop = [&] { return ++polls > hunt.polls_max; },
            .steps_most = [&] { return hunt.steps_most; },
            .offer = [&](const std::string& input) { offers.push_back(input); }});
  return offers;
}

std::vector<std::uint64_t> steps_of(const std::vector<std::string>& offers) {
  std::vector<std::uint64_t> steps;
  steps.reserve(offers.size());
  for (const std::string& input : offers) steps.push_back(std::stoull(input));
  return steps;
}

TEST(Beam, OffersTheBestLegalInputOfEachGeneration) {
  std::vector<std::uint64_t> expected;
  for (std::uint64_t steps = 2; steps <= length_max; steps += 2) expected.push_back(steps);
  EXPECT_EQ(steps_of(offers_in({})), expected);
}

TEST(Beam, OffersOnlyWhatBeatsTheBestSoFar) {
  EXPECT_EQ(steps_of(offers_in({.steps_most = 36})), (std::vector<std::uint64_t>{38, 40}));
  EXPECT_TRUE(offers_in({.steps_most = length_max}).empty());
}

TEST(Beam, DependsOnTheSeedAndTheRestartAlone) {
  EXPECT_EQ(offers_in({.seed = 7, .restart = 3}), offers_in({.seed = 7, .restart = 3}));
  EXPECT_NE(offers_in({.seed = 7, .restart = 3}), offers_in({.seed = 8, .restart = 3}));
  EXPECT_NE(offers_in({.seed = 7, .restart = 3}), offers_in({.seed = 7, .restart = 2}));
}

TEST(Beam, OffersNothingIfStoppedAtOnce) { EXPECT_TRUE(offers_in({.polls_max = 0}).empty()); }

TEST(Beam, StopsWhenToldInASpaceWithNoEnd) {
  SearchSpace endless = toy_space();
  endless.expand = [](const SearchState& state, RandomStream&, std::vector<SearchState>& children) {
    children.push_back(state);
    ++children.back().steps_expected;
  };
  const auto offers = offers_in({.polls_max = 500}, endless);
  EXPECT_FALSE(offers.empty());
  EXPECT_LT(offers.size(), 500U);
}

TEST(Beam, ExpandsEqualStatesOnce) {
  static std::size_t expansions = 0;
  expansions = 0;
  SearchSpace alike = toy_space();
  alike.start = [](RandomStream&) { return toy_state(0, 0, 0); };
  alike.expand = [](const SearchState&, RandomStream&, std::vector<SearchState>&) { ++expansions; };
  offers_in({}, alike);
  EXPECT_EQ(expansions, 1U);
}

TEST(Beam, WidensWithRestartsUpToACap) {
  EXPECT_LT(beam_width(0), beam_width(10));
  const std::size_t widest = beam_width(std::numeric_limits<std::uint64_t>::max());
  EXPECT_EQ(widest, beam_width(100));
  EXPECT_LE(3 * widest * sizeof(SearchState), 10'000'000U);
}

}  // namespace
}  // namespace stepcheck
