// Iterative deepening with no lower bound: the baseline that `shortest` is measured against.
// Its time grows as 3 to the power of the answer.
#pragma once

#include <cstddef>

#include "solvers/squid/problem.hpp"

namespace stepcheck::squid {

// Every bucket holds water.
std::size_t fewest_pours_by_plain_deepening(const Buckets& buckets);

}  // namespace stepcheck::squid
