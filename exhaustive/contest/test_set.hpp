#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "properties/core/problem.hpp"

namespace stepcheck {

struct TestFile {
  // Without an ending. Names sort in the order of the set.
  std::string name;
  std::string input;
  std::string answer;
};

// Each domain's share, no input twice, with the default solver's answers.
std::vector<TestFile> make_test_set(const Problem& problem, std::uint64_t seed);

}  // namespace stepcheck
