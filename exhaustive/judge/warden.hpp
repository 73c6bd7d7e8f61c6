// The harness's handle on a supervisor: a small process of ours that starts a program for each
// case. Going through it keeps the harness's own size out of the program's peak memory, and the
// program is ended even if the harness is killed.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "exhaustive/judge/launch.hpp"
#include "exhaustive/system/child_process.hpp"
#include "exhaustive/system/descriptor.hpp"

namespace stepcheck {

struct Run {
  RunRecord record;
  std::string output;
  // The start and the end of standard error.
  std::string errors;
};

// For one thread at a time. Make it before any other thread is started.
class Warden {
 public:
  explicit Warden(const Launch& launch);
  Warden(const Warden&) = delete;
  Warden& operator=(const Warden&) = delete;
  ~Warden();

  // Throws Interrupted, or a Refusal if the program cannot be started.
  Run run(std::string_view input, double cpu_seconds_max);

 private:
  RunRecord await_record();
  void dismiss();

  Launch launch_;
  // Files in memory rather than pipes, so that no program can block on them or hold them open.
  Descriptor input_, output_, errors_;
  Descriptor channel_;
  std::optional<ChildProcess> process_;
};

}  // namespace stepcheck
