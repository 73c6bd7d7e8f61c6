#pragma once

#include "properties/core/verdict.hpp"
#include "solvers/squid/problem.hpp"

namespace stepcheck::squid {

inline constexpr StepLimit limit{"pour", step_limit};

Verdict check(const Buckets& start, const Plan& plan);

}  // namespace stepcheck::squid
