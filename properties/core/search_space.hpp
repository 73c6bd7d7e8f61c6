// What a problem gives `hunt`, so that it can look for the inputs that cost a program the most.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "properties/core/random.hpp"

namespace stepcheck {

struct SearchState {
  // Only the problem knows what these mean. Equal words are the same state.
  std::array<std::uint64_t, 4> words{};
  // The beam keeps the highest scores.
  std::int64_t score = 0;
  // What the state is expected to cost. It only picks the states worth a run of the real program.
  std::uint64_t steps_expected = 0;
};

// The functions are pure, apart from drawing from the stream, and are called from many threads.
struct SearchSpace {
  std::function<SearchState(RandomStream&)> start;
  std::function<void(const SearchState&, RandomStream&, std::vector<SearchState>& children)> expand;
  // The state as an input file, if it is a legal input.
  std::function<std::optional<std::string>(const SearchState&)> as_input;
};

// An answer whose moves are all legal and reach the goal. It may be over the step limit.
struct Example {
  std::string input;
  std::string output;
};

// An input that a search proposes.
struct Candidate {
  std::string input;
  std::uint64_t steps_expected = 0;
  bool operator==(const Candidate&) const = default;
};

// How well a learned rule fits a program.
struct RuleFit {
  // If not, the search follows the known families of rules.
  bool fits = false;
  // A short phrase whose subject is the program: "rounds down".
  std::string summary;
  // Plans whose length was predicted exactly, of those held out of the fitting.
  std::size_t plans_predicted = 0;
  std::size_t plans_tested = 0;
};

struct LearnedRule {
  RuleFit fit;
  // Never empty. Restart r uses spaces[r % size].
  std::vector<SearchSpace> spaces;
};

// It has either `learn` or `mutate`.
struct SearchMethod {
  // An input file that is worth learning from, or climbing from.
  std::function<std::string(std::uint64_t seed, std::uint64_t index)> probe;
  // A pure function. It copes with no examples, and with plans of any style.
  LearnedRule (*learn)(std::span<const Example>) = nullptr;
  // A change to an input that keeps its structure.
  std::function<std::string(std::string_view input, RandomStream&)> mutate;
};

}  // namespace stepcheck
