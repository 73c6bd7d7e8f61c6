// Runs one task's blocks on OpenMP threads, while the calling thread keeps watch.
#pragma once

#include <functional>
#include <limits>
#include <optional>

#include "exhaustive/report/shard.hpp"
#include "exhaustive/sweep/findings.hpp"

namespace stepcheck {

struct EngineOptions {
  int threads = 1;
  Shard shard;
  // On the clock of now_seconds. Blocks under way are finished, so that a hang is never a pass.
  double deadline = std::numeric_limits<double>::infinity();
  std::uint64_t failures_max = UINT64_MAX;
  // If not, it goes on after SIGINT or SIGTERM. That is only for work of a few milliseconds.
  bool interruptible = true;
  std::string called_as;
  // Called about ten times a second with the findings so far.
  std::function<void(const Findings&)> on_progress;
};

// The case on which a built-in solver crashed or hung.
struct StuckCase {
  Kind kind = Kind::runtime_error;
  std::uint64_t index = 0;
  // Empty if it did not happen again when the case was run alone.
  std::optional<Attempt> attempt;
};

struct EngineResult {
  Findings findings;
  std::optional<StuckCase> stuck;
  // Trouble of the harness's own, such as a process that could not be started.
  std::optional<std::string> fault;
};

// Goes on from `so_far`, a prefix of the shard's cases.
EngineResult run_task(const Task& task, Findings so_far, const EngineOptions& options);

// If so, the process must end without running static destructors.
bool any_thread_abandoned();

int default_thread_count();

}  // namespace stepcheck
