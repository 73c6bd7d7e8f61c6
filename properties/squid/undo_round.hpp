// Rounds, run backwards.
//
// A round on a <= b <= c with a k-bit quotient q leaves the remainder r = |b - q a| in one bucket.
// Another holds a 2^k, less 2 r if q was rounded up. So r and that bucket give a for each k that
// divides out, and any k-bit q with b <= c completes a state from before the round.
#pragma once

#include <cstdint>
#include <optional>

#include "solvers/squid/round.hpp"

namespace stepcheck::squid {

// All the states that differ only in q, and that one round takes to the same state.
struct UndoneRound {
  std::int64_t smallest = 0;
  // b - q a, which is negative if q was rounded up.
  std::int64_t excess = 0;
  int pours = 0;

  [[nodiscard]] std::int64_t middle(std::int64_t quotient) const {
    return quotient * smallest + excess;
  }
  [[nodiscard]] std::int64_t quotient_min() const { return std::int64_t{1} << (pours - 1); }
  // Below `quotient_min` if the total has no room for this round.
  [[nodiscard]] std::int64_t quotient_max(std::int64_t total) const;
};

// The round of the most pours that leaves |excess| in one bucket and `doubled` in another.
std::optional<UndoneRound> undo_round(Rounding method, std::int64_t excess, std::int64_t doubled);

}  // namespace stepcheck::squid
