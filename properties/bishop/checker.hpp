#pragma once

#include "properties/core/verdict.hpp"
#include "solvers/bishop/problem.hpp"

namespace stepcheck::bishop {

inline constexpr StepLimit limit{"move", step_limit};

// Of several failing cases, the verdict is on the first of the kind that takes precedence.
Verdict check(const Starts& starts, const Routes& routes);

}  // namespace stepcheck::bishop
