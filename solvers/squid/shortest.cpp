// Searches for the fewest pours (deepening.hpp). Past its budget it takes the shorter of a beam's
// plan and `nearest`'s, so it keeps `nearest`'s bound. It calls that plan the shortest only if the
// search had already ruled out every shorter length.
#include "solvers/squid/shortest.hpp"

#include <vector>

#include "solvers/squid/deepening.hpp"
#include "solvers/squid/lattice_beam.hpp"
#include "solvers/squid/round.hpp"
#include "solvers/squid/solvers.hpp"

namespace stepcheck::squid {
namespace {

void add_all(const std::vector<Transfer>& transfers, Plan& plan) {
  for (const Transfer transfer : transfers) plan.add(as_pour(transfer));
}

void solve_without_proof(const Buckets& buckets, Plan& plan) {
  nearest_solver().solve(buckets, plan);
  const std::vector<Transfer> transfers = follow_short_relations(buckets);
  if (transfers.empty() || transfers.size() >= plan.size()) return;
  plan.clear();
  add_all(transfers, plan);
}

Claim solve(const Buckets& buckets, Plan& plan) {
  return solve_shortest(buckets, shortest_nodes_max, plan);
}

}  // namespace

Claim solve_shortest(const Buckets& buckets, std::uint64_t nodes_max, Plan& plan) {
  const Deepening search = deepen(buckets, nodes_max);
  add_all(search.transfers, plan);
  if (plan.empty()) solve_without_proof(buckets, plan);
  return plan.size() == search.pours_min ? Claim::shortest : Claim::none;
}

Solver<Types> shortest_solver() {
  return {.info = {.name = "shortest",
                   .summary = "searches for the fewest pours",
                   .bound = nearest_pours_max,
                   .default_cases_max = 8},
          .solve = solve};
}

}  // namespace stepcheck::squid
