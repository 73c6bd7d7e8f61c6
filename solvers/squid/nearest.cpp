// Rounding the quotient to the nearest integer halves the smallest bucket every round, which
// bounds the plan at 495 pours (docs/proofs.md). Rounding down has no such bound: see
// faulty::round_down.
#include "solvers/squid/nearest_batch.hpp"
#include "solvers/squid/round.hpp"
#include "solvers/squid/solvers.hpp"

namespace stepcheck::squid {

Solver<Types> nearest_solver() {
  return {.info = {.name = "nearest",
                   .summary = "halves the smallest bucket every round",
                   .bound = nearest_pours_max},
          .solve = solve_by_rounds<Rounding::to_nearest>,
          .solve_batch = solve_nearest_batch};
}

}  // namespace stepcheck::squid
