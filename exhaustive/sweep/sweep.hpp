// Runs tasks into a report: the one path of `sweep` and `judge`.
#pragma once

#include <span>
#include <string>

#include "exhaustive/report/shard.hpp"
#include "exhaustive/sweep/checkpoint.hpp"
#include "exhaustive/sweep/task.hpp"

namespace stepcheck {

struct SweepOptions {
  std::string command;
  std::string called_as;
  std::uint64_t seed = 1;
  JobOptions job;
  Shard shard;
  int threads = 1;
  // Once this many cases have failed, only domains of up to uncut_cases_max still run.
  std::uint64_t failures_max = UINT64_MAX;
  const Checkpoint* checkpoint = nullptr;
  bool show_progress = true;
};

Report run_sweep(std::span<const Task> tasks, const SweepOptions& options);

}  // namespace stepcheck
