#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "exhaustive/system/clock.hpp"

namespace stepcheck {

// On standard error: a bar that redraws itself on a terminal, and plain lines in a log.
struct Progress {
  std::string title;
  std::uint64_t done_at_start = 0;
  // The work ends at this many cases or at the deadline, whichever comes first.
  std::optional<std::uint64_t> total;
  double deadline = 0;
  const char* noun = "case";
  double start = now_seconds();
  double next_log_line = start + 1;
  std::uint64_t record = 0;

  ~Progress();
  void update(std::uint64_t done, std::uint64_t failures);
  // In place of that: a line for each new record.
  void show_record(std::uint64_t steps, const std::string& step, const std::string& input);
};

}  // namespace stepcheck
