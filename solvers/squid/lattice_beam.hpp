// A short plan, with no proof: after each pour, keep the states whose shortest relation has the
// least spread (see lattice.hpp). Its time and memory are fixed, whatever the input.
#pragma once

#include <vector>

#include "solvers/squid/problem.hpp"
#include "solvers/squid/transfer.hpp"

namespace stepcheck::squid {

// Empty if it finds no plan.
std::vector<Transfer> follow_short_relations(const Buckets& buckets);

}  // namespace stepcheck::squid
