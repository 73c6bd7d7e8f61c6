#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace stepcheck {

// On standard error: a bar that redraws itself on a terminal, and plain lines in a log.
class Progress {
 public:
  // The work ends at `total` cases or at `deadline`, whichever comes first.
  Progress(std::string title, std::uint64_t done, std::optional<std::uint64_t> total,
           double deadline);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void update(std::uint64_t done, std::uint64_t failures);

 private:
  std::string title_;
  std::uint64_t done_at_start_;
  std::optional<std::uint64_t> total_;
  double deadline_;
  double start_;
  double next_log_line_;
  bool on_terminal_;
};

}  // namespace stepcheck
