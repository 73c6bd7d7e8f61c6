// Runs one task's blocks on supervised workers.
#pragma once

#include <cmath>
#include <functional>

#include "exhaustive/report/shard.hpp"
#include "exhaustive/sweep/stopping.hpp"

namespace stepcheck {

struct EngineOptions {
  int threads = 1;
  Shard shard;
  // On the clock of now_seconds. Blocks under way are finished, so that a hang is never a pass.
  double deadline = HUGE_VAL;
  // Called about ten times a second.
  std::function<void()> on_progress = [] {};
};

// Adds to the row's tally, which is always of a prefix of the shard's cases, and sets its crash if
// there is one. It throws as `supervise` does, and the row then holds what was found so far.
void run_task(const Task& task, StoppingPolicy& policy, const EngineOptions& options, Row& row);

// The first cases of a task, by themselves.
Row run_first_cases(Task task, std::uint64_t count);

}  // namespace stepcheck
