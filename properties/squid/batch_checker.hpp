#pragma once

#include <span>

#include "properties/core/batch_verdicts.hpp"
#include "solvers/squid/problem.hpp"

namespace stepcheck::squid {

// Accepts exactly the plans that `check` passes, and hashes those as `hash_plan` does.
void check_batch(std::span<const Buckets> inputs, const PlanBatch& plans, BatchVerdicts& verdicts);

}  // namespace stepcheck::squid
