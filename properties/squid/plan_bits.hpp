// Between a plan as a list of pours and as the rows of bits that vectors work on.
#pragma once

#include <cstddef>
#include <cstdint>

#include "solvers/squid/problem.hpp"

namespace stepcheck::squid {

// A pour that sets both bits of a bucket comes out as bucket 4.
void unpack_plan(const PlanBatch& plans, std::size_t column, Plan& plan);

// Gathers the pours into rows as a PlanBatch holds them, and folds each row's four words.
std::uint32_t hash_plan(const Plan& plan);

}  // namespace stepcheck::squid
