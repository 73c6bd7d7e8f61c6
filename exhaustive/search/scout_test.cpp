#include "exhaustive/search/scout.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace stepcheck {
namespace {

// Each further letter of an input is a new behaviour, and the sixth crashes the program.
std::vector<Trace> trace_lengths(Inputs inputs, std::uint64_t /*blocks_max*/) {
  std::vector<Trace> traces;
  for (const std::string& input : inputs) {
    traces.push_back(
        {.features = {static_cast<std::uint32_t>(input.size())}, .has_failed = input.size() >= 6});
  }
  return traces;
}

std::vector<Trace> cut_off(Inputs inputs, std::uint64_t /*blocks_max*/) {
  return std::vector(inputs.size(), Trace{.features = {1}, .was_cut_off = true});
}

const Guidance adds_letters{
    .fresh = [](RandomStream& /*random*/, std::uint64_t /*bytes_max*/) { return "a"; },
    .mutate = [](std::string_view input, auto&&... /*rest*/) { return std::string{input} + "a"; }};

std::vector<Candidate> proposed_in_rounds(Scout& scout) {
  std::vector<Candidate> all;
  for (int round = 0; round < 24; ++round) {
    for (const Proposal& proposal : scout.propose(1, 1, 1))
      std::ranges::copy(proposal(), std::back_inserter(all));
    scout.end_round();
  }
  return all;
}

TEST(Scout, ProposesOnlyTheCrashesOfTheSubject) {
  Scout scout{adds_letters, trace_lengths, true, {}};
  const std::vector<Candidate> crashes = proposed_in_rounds(scout);
  EXPECT_FALSE(crashes.empty());
  for (const Candidate& crash : crashes) EXPECT_GE(crash.input.size(), 6);

  Scout of_the_reference{adds_letters, trace_lengths, false, {}};
  EXPECT_TRUE(proposed_in_rounds(of_the_reference).empty());
}

TEST(Scout, ProposesARunThatWasCutOffOnlyIfNoneWasOnAnInputAsShort) {
  Scout scout{adds_letters, cut_off, true, {}};
  // All of the first round's, which are made side by side.
  EXPECT_EQ(proposed_in_rounds(scout).size(), 4);
}

TEST(Scout, HandsOverWhatItStillKeepsOnceAndTheLastFirst) {
  const Names first{"a", "aa", "bb", "aaa", "aaaaa"};
  const Guidance only_one_letter{.fresh = adds_letters.fresh};
  Scout scout{only_one_letter, trace_lengths, true, first};
  for (const Proposal& proposal : scout.propose(1, 1, 1)) proposal();
  scout.end_round();
  EXPECT_EQ(scout.take(2, 4), (Names{"aaa", "aa"}));
  EXPECT_EQ(scout.take(2, 4), Names{"a"});
}

TEST(Scout, WantsNoTurnWhereItWouldGainNothing) {
  Scout scout{adds_letters, trace_lengths, true, {}};
  proposed_in_rounds(scout);
  EXPECT_TRUE(scout.is_worth_a_turn(1e9));
  EXPECT_FALSE(scout.is_worth_a_turn(0));
  EXPECT_FALSE((Scout{adds_letters, nullptr, false, {}}.is_worth_a_turn(1e9)));

  Scout of_a_heavy_program{adds_letters, cut_off, true, {}};
  proposed_in_rounds(of_a_heavy_program);
  EXPECT_FALSE(of_a_heavy_program.is_worth_a_turn(1e9));
}

TEST(Scout, ASlowStartDoesNotEndItsTurns) {
  Scout scout{adds_letters, trace_lengths, true, {}};
  for (const Proposal& proposal : scout.propose(1, 1, 1)) proposal();
  std::this_thread::sleep_for(std::chrono::milliseconds{500});
  scout.end_round();
  for (int round = 0; round < 24; ++round) {
    scout.propose(1, 1, 1).front()();
    scout.end_round();
  }
  EXPECT_TRUE(scout.is_worth_a_turn(1e-3));
}

}  // namespace
}  // namespace stepcheck
