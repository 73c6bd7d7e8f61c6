// Runs the row of a domain that is searched for. It climbs from the subject's worst cases, or else
// learns the subject's rule from its own answers and runs beams under that rule. Either way the
// search only proposes inputs: every figure comes from the real subject and checker, through the
// engine.
#pragma once

#include "exhaustive/sweep/engine.hpp"

namespace stepcheck {

enum class Effort : std::uint8_t {
  // The same cases for a seed on any machine, unless the deadline comes first.
  fixed,
  until_the_deadline,
  // Even after it has failures enough, unless they came from the probes.
  for_the_worst_case,
};

// Sets the row's ending, and throws as `run_task` does. It starts afresh, since a checkpoint keeps
// no answers to learn from.
void hunt(const Task& task, StoppingPolicy& policy, const EngineOptions& options, Effort effort,
          Row& row);

}  // namespace stepcheck
