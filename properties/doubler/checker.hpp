#pragma once

#include "properties/core/verdict.hpp"
#include "solvers/doubler/problem.hpp"

namespace stepcheck::doubler {

inline constexpr StepLimit limit{"key", step_limit};

// What the counter shows after a key.
std::int64_t after(std::int64_t shown, std::int64_t key);

Verdict check(const Types::Input& target, const Presses& presses);

}  // namespace stepcheck::doubler
