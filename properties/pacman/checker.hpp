#pragma once

#include "properties/core/verdict.hpp"
#include "solvers/pacman/problem.hpp"

namespace stepcheck::pacman {

inline constexpr StepLimit limit{"step", step_limit};

Verdict check(const Cell& start, const Walk& walk);

}  // namespace stepcheck::pacman
