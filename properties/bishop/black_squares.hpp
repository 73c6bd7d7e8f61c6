#pragma once

#include "solvers/bishop/problem.hpp"

namespace stepcheck::bishop {

// The black squares row by row, numbered from 0.
constexpr Square black_square(std::uint64_t number) {
  const auto row = static_cast<std::int64_t>(number / 4) + 1;
  return {row, 2 * static_cast<std::int64_t>(number % 4) + 2 - row % 2};
}

}  // namespace stepcheck::bishop
