// The fewest pours by breadth-first search: a reference for the `shortest` solver, with which it
// shares no code. Time and memory grow with the square of the total: 30 MB at 5,000.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "solvers/squid/problem.hpp"

namespace stepcheck::squid {

// Searches forwards from one state, in any order of its buckets.
std::size_t fewest_pours(const Buckets& buckets);

// The most pours that any state with this total needs. Searches backwards from the empty buckets.
std::size_t most_pours_needed(std::int32_t total);

// The first terms of OEIS A256001: for n = 1, 2, ..., the least total with a state that needs n.
std::vector<std::int64_t> least_totals_needing(std::size_t term_count);

}  // namespace stepcheck::squid
