#pragma once

#include <cstdint>

#include "solvers/squid/problem.hpp"

namespace stepcheck::squid {

// A budget of nodes and not of time, so that a plan is the same on every machine.
inline constexpr std::uint64_t shortest_nodes_max = 40'000'000;

// The `shortest` solver under any budget.
Claim solve_shortest(const Buckets& buckets, std::uint64_t nodes_max, Plan& plan);

}  // namespace stepcheck::squid
