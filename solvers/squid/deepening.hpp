// Iterative deepening under the bound of lattice.hpp, so the first plan found is a shortest one.
//
// With d pours left, only relations with a spread of at most 2^d matter. Once those are all
// multiples of one vector, the same holds at every node below, as undoing a pour at most doubles a
// spread. From there the search carries that vector alone, and reduces nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "solvers/squid/problem.hpp"
#include "solvers/squid/transfer.hpp"

namespace stepcheck::squid {

struct Deepening {
  // A shortest plan, or nothing if the budget ran out.
  std::vector<Transfer> transfers;
  // Proven in either case: no plan is shorter.
  std::size_t pours_min = 0;
  std::uint64_t nodes = 0;
};

// A node is a state whose three pours are tried.
Deepening deepen(const Buckets& buckets, std::uint64_t nodes_max);

}  // namespace stepcheck::squid
