// Programs are started by a small process of ours. That keeps the harness's own size out of their
// peak memory, and ends them even if the harness is killed.
#pragma once

#include <string_view>

#include "exhaustive/process/run.hpp"
#include "exhaustive/system/child_process.hpp"
#include "exhaustive/system/names.hpp"

namespace stepcheck {

// The life of a runner's process. A request is a RunRecord and then words, each ending in NUL. It
// runs them on its own standard streams, and sends the record back. It returns when the channel
// closes, even in the middle of a run, and leaves nothing running.
void serve_runs(const Channel& channel, const std::string& folder);
// The same, but the words start a warm parent, which is kept for as long as they stay the same and
// its cases leave no doubt. A request without words only ends it.
void serve_warm_runs(const Channel& channel, const std::string& folder);

// Of all that the calling thread has run on any runner.
double cpu_seconds_run_by_this_thread();

// For one thread at a time, of this process or of a fork.
class ProcessRunner {
 public:
  // `folder` is made empty for each run, and is its TMPDIR. When the runner ends, it removes the
  // folder above that.
  explicit ProcessRunner(const std::string& folder, decltype(&serve_runs) serve = serve_runs);
  ~ProcessRunner() { process_.wait(); }

  // The first word is a path to an executable. As in a shell, words such as NAME=value before it
  // are for its environment. Throws Interrupted.
  [[nodiscard]] Run run(const Words& words, const Limits& limits, std::string_view input) const;

 private:
  // Files in memory rather than pipes, so that no program can block on them or hold them open.
  Descriptor input_, output_, errors_;
  ChildProcess process_;
};

}  // namespace stepcheck
