// Programs are started by a small process of ours. That keeps the harness's own size out of their
// peak memory, and ends them even if the harness is killed.
#pragma once

#include <atomic>
#include <string_view>

#include "exhaustive/program/runner/case_folder.hpp"
#include "exhaustive/program/runner/process_tree.hpp"
#include "exhaustive/system/child_process.hpp"
#include "exhaustive/system/names.hpp"

namespace stepcheck {

// The life of a runner's process. A request is a RunRecord and then words, each ending in NUL. It
// runs them on its own standard streams, and sends the record back. It returns when the channel
// closes, even in the middle of a run, and leaves nothing running. In mid-run, the inode of a pipe
// asks for the run's Activity, and any other message stops it.
void serve_runs(const Channel& channel, const std::string& folder);
// The same, but the words start a warm parent, which is kept for as long as they stay the same and
// its cases leave no doubt. A request without words only ends it.
void serve_warm_runs(const Channel& channel, const std::string& folder);

// For one thread at a time, of this process or of a fork.
class ProcessRunner {
 public:
  // `folder` is made empty for each run, and is its TMPDIR. When the runner ends, it removes the
  // folder above that.
  explicit ProcessRunner(const std::string& folder, decltype(&serve_runs) serve = serve_runs);
  ~ProcessRunner() { process_.wait(); }

  // The first word is a path to an executable. As in a shell, words such as NAME=value before it
  // are for its environment, and the last arguments may be `</proc/PATH >PATH`, for its standard
  // streams. Throws Interrupted.
  [[nodiscard]] Run call(const Words& words, const Limits& limits, const Call& call) const;
  [[nodiscard]] Run run(const Words& words, const Limits& limits, std::string_view input) const {
    return call(words, limits, {.input = input});
  }
  // Ends whatever it is running or keeping warm.
  void end_all() const;

 private:
  friend class StartedRun;

  // Returns the `asked_at` of its answer.
  [[nodiscard]] double ask(RunRecord asked, const Words& words) const;
  [[nodiscard]] std::string receive() const;

  CaseFolder folder_;
  // It stays true if a worker dies in mid-run.
  std::shared_ptr<std::atomic<bool>> in_use_ = shared_with_forks<std::atomic<bool>>();
  // Files in memory rather than pipes, so that no program can block on them or hold them open.
  Descriptor input_, output_, errors_;
  ChildProcess process_;
};

// As ProcessRunner::call, for a caller with more to do meanwhile. The runner and the call must
// outlive it. A run that is not finished is stopped.
class StartedRun {
 public:
  StartedRun(const ProcessRunner& runner, const Words& words, const Limits& limits,
             const Call& call);
  StartedRun(const StartedRun&) = delete;
  StartedRun& operator=(const StartedRun&) = delete;
  ~StartedRun() { stop(); }

  // Readable when it may have ended.
  [[nodiscard]] int descriptor() const { return runner_.process_.channel().socket.get(); }
  [[nodiscard]] bool has_ended();
  // It is `busy` as well if it has just ended. `pipe` is the inode of its input.
  [[nodiscard]] Activity activity(ino_t pipe);
  // Unless it ends by itself first, its `stop` will be `wall_time`.
  void stop() const;
  // Waits for its end.
  [[nodiscard]] Run finish();

 private:
  // The next message. If that is the run's record, it is kept.
  std::string receive();

  const ProcessRunner& runner_;
  const Call& call_;
  double asked_at_ = 0;
  std::optional<RunRecord> record_;
};

}  // namespace stepcheck
