// What a problem gives `hunt`, so that it can look for the inputs that cost a solver the most.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "properties/core/random.hpp"

namespace stepcheck {

struct SearchState {
  // Only the problem knows what these mean. Equal words are the same state.
  std::array<std::uint64_t, 4> words{};
  // The beam keeps the highest scores.
  std::int64_t score = 0;
  // What the state is expected to cost. It only picks the states worth a run of the real solver.
  std::uint64_t steps_expected = 0;
};

// The functions are pure, apart from drawing from the stream, and are called from many threads.
struct SearchSpace {
  // The solver whose method the space follows. The first space serves solvers that have none.
  std::string solver;
  SearchState (*start)(RandomStream&) = nullptr;
  void (*expand)(const SearchState&, RandomStream&, std::vector<SearchState>& children) = nullptr;
  // The state as an input file, if it is a legal input.
  std::optional<std::string> (*as_input)(const SearchState&) = nullptr;
};

}  // namespace stepcheck
