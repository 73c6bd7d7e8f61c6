#pragma once

#include "properties/core/verdict.hpp"
#include "solvers/doubler/problem.hpp"

namespace stepcheck::doubler {

inline constexpr StepLimit limit{"key", step_limit};

Verdict check(const Types::Input& target, const Presses& presses);

}  // namespace stepcheck::doubler
