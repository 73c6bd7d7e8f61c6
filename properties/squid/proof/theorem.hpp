// Induction over rounds. The invariant: the state is 4 * litres + number for each bucket, in some
// order, where the litres are those that the pours so far leave.
#pragma once

#include <cstddef>
#include <optional>

#include "properties/squid/proof/machine.hpp"
#include "properties/squid/proof/path.hpp"
#include "properties/squid/proof/replay.hpp"

namespace stepcheck::squid::proof {

using Numbers = std::array<Number, 3>;

// One text, compiled for both kinds of number.
struct Method {
  Numbers (*start)(const Numbers&) = nullptr;
  bool (*round)(Numbers&, Replay&) = nullptr;
  State (*start_on_machine)(const Buckets&) = nullptr;
  MachineRound round_on_machine = nullptr;
};

struct Refutation {
  Obligation obligation{};
  Buckets litres{};
  // The machine ran the code on these litres, and broke the same obligation.
  bool is_confirmed = false;
};

struct Outcome {
  // Through the round, all proved, before any refutation.
  std::size_t paths = 0;
  std::optional<Refutation> refutation;
};

// Throws Undecided, or std::logic_error if the model and the machine disagree.
Outcome prove(const Method& method, Progress progress = {}, unsigned effort = effort_max);

// The most pours of any input, once `progress` is proved.
std::size_t pours_max(Progress progress);

}  // namespace stepcheck::squid::proof
