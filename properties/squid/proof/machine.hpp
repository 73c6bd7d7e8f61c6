// The same round on the machine's own integers and the real `Plan`, without Z3. It confirms
// refutations, and checks the model on an example of each path.
#pragma once

#include <optional>
#include <vector>

#include "properties/squid/proof/obligation.hpp"
#include "solvers/squid/problem.hpp"

namespace stepcheck::squid::proof {

// Three of 4 * litres + number, in any order.
using State = std::array<std::int64_t, 3>;

struct Played {
  bool goes_on = false;
  std::vector<Pour> pours;
  State after{};
  bool operator==(const Played&) const = default;
};

using MachineRound = bool (*)(State&, Plan&);

// By the buckets' numbers.
Buckets litres_of(const State& state);
Played play(MachineRound round, const State& start);
std::optional<Obligation> first_broken(const State& start, const Played& played, Progress progress);

}  // namespace stepcheck::squid::proof
