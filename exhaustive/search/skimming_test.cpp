#include "exhaustive/search/skimming.hpp"

#include <gtest/gtest.h>

#include <set>

namespace stepcheck {
namespace {

const Guidance draws_a_word{.large = [](RandomStream& random, std::uint64_t /*bytes_max*/) {
  return Names{"slow", "slow", "quick", "crash"}[random.below(4)];
}};

Timing as_it_says(const std::string& input, double seconds_max) {
  return {input == "slow" ? seconds_max : 0, input != "quick"};
}

std::set<std::string> skimmed_in_a_round(Searcher& search) {
  std::set<std::string> inputs;
  for (const Proposal& proposal : search.propose()) {
    for (const Candidate& candidate : proposal()) inputs.insert(candidate.input);
  }
  search.end_round();
  return inputs;
}

TEST(Skimming, ProposesCrashesFirstThenQuickInputsTooAndNeverASlowOne) {
  const auto search = skimming_search(draws_a_word, as_it_says, {.threads = 16});
  EXPECT_EQ(skimmed_in_a_round(*search), (std::set<std::string>{"crash"}));
  EXPECT_EQ(skimmed_in_a_round(*search), (std::set<std::string>{"crash", "quick"}));
}

TEST(Skimming, EndsOnlyWhereEveryInputIsSlow) {
  const auto goes_on = [](const Timer& timer) {
    const auto search = skimming_search(draws_a_word, timer, {});
    for (int round = 0; round < 20; ++round) skimmed_in_a_round(*search);
    return !search->propose().empty();
  };
  EXPECT_TRUE(goes_on(as_it_says));
  EXPECT_FALSE(goes_on([](const std::string&, double seconds_max) { return Timing{seconds_max}; }));
}

}  // namespace
}  // namespace stepcheck
