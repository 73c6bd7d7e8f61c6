#pragma once

#include <array>
#include <cstdint>

#include "solvers/core/solver.hpp"

namespace stepcheck {

// What a vector checker says of a batch. It only accepts or rejects; the scalar checker says why.
struct BatchVerdicts {
  alignas(64) std::array<std::uint32_t, batch_size> accepted{};
  alignas(64) std::array<std::uint32_t, batch_size> steps{};
  alignas(64) std::array<std::uint32_t, batch_size> plan_hashes{};
  // The instruction set that the checker ran on.
  const char* target = nullptr;
};

}  // namespace stepcheck
