#pragma once

#include <span>

#include "solvers/squid/problem.hpp"

namespace stepcheck::squid {

// The plans of `nearest` for up to `batch_size` legal inputs, on the best vector target at hand.
void solve_nearest_batch(std::span<const Buckets> inputs, PlanBatch& plans);

}  // namespace stepcheck::squid
