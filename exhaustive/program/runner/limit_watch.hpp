// Decides from samples of a running program when to stop it, and for which limit.
#pragma once

#include "exhaustive/program/runner/process_tree.hpp"
#include "exhaustive/program/runner/run.hpp"

namespace stepcheck {

class LimitWatch {
 public:
  explicit LimitWatch(const Limits& limits) : limits_(limits) {}

  // `seconds` have passed since the last sample.
  Stop observe(const TreeSample& tree, std::uint64_t output_bytes, double seconds);

  [[nodiscard]] std::uint64_t memory_limit() const { return limits_.memory_bytes; }
  [[nodiscard]] std::uint64_t peak_memory_bytes() const { return memory_.most; }

 private:
  // When a quantity last reached a new height, in CPU time.
  struct Growth {
    std::uint64_t most = 0;
    double last_at = 0;

    void observe(std::uint64_t value, double now) {
      if (value > most) *this = {value, now};
    }
    [[nodiscard]] bool goes_on(double now) const { return now - last_at < 0.5; }
  };

  [[nodiscard]] bool will_run_out_of_memory(double cpu_seconds) const;

  Limits limits_;
  Growth memory_;
  Growth output_;
  double wall_seconds_ = 0;
  double idle_seconds_ = 0;
};

}  // namespace stepcheck
