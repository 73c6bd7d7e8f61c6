// Runs tasks into a report: the one path of `sweep`, `judge` and `hunt`.
#pragma once

#include "exhaustive/report/report.hpp"
#include "exhaustive/report/shard.hpp"
#include "exhaustive/subject/lookup.hpp"
#include "exhaustive/sweep/checkpoint.hpp"
#include "exhaustive/sweep/task.hpp"
#include "exhaustive/system/clock.hpp"

namespace stepcheck {

struct SweepOptions {
  Command command = Command::sweep;
  JobOptions job;
  Shard shard;
  int threads = 1;
  const Checkpoint* checkpoint = nullptr;
  bool show_progress = true;
  bool many_programs = false;
  // Of the command, so that its time includes compiling.
  double start = now_seconds();
};

// There is at least one task. Once a case has run, there is a report, whatever happens.
Report run_sweep(std::vector<Task> tasks, const SweepOptions& options);

// Sends each faulty solver, on fixed cases, both ways that a real one may take: through the engine,
// and as a program's text through the judge. A harness that lets one pass would let a real fault
// pass.
void run_canaries(const Problems& problems, Path path, Report& report);

}  // namespace stepcheck
