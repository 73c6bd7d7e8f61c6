#include "exhaustive/program/runner/limit_watch.hpp"

namespace stepcheck {

// Filling the memory takes longer than the time limit, yet it is the memory that the author must
// hear of. So a program on course to fill it soon is left to do so.
bool LimitWatch::will_run_out_of_memory(double cpu_seconds) const {
  constexpr std::uint64_t telling_bytes = 16 * mebibyte;
  const double share =
      static_cast<double>(memory_.most) / static_cast<double>(limits_.memory_bytes);
  return memory_.most > telling_bytes && memory_.goes_on(cpu_seconds) &&
         cpu_seconds < share * (limits_.cpu_seconds + limits_.overtime_seconds);
}

Stop LimitWatch::observe(const TreeSample& tree, std::uint64_t output_bytes, double seconds) {
  memory_.observe(tree.resident_bytes, tree.cpu_seconds);
  output_.observe(output_bytes, tree.cpu_seconds);
  wall_seconds_ += seconds;
  idle_seconds_ += tree.busy || limits_.may_idle ? 0 : seconds;
  if (memory_.most > limits_.memory_bytes) return Stop::memory;
  if (output_bytes > limits_.output_bytes) return Stop::output;
  if (tree.cpu_seconds > limits_.cpu_seconds && !will_run_out_of_memory(tree.cpu_seconds)) {
    // Line by line, endless output takes many seconds to reach its limit.
    constexpr std::uint64_t telling_bytes = mebibyte / 4;
    const bool printing_on = limits_.answers_are_short && output_bytes > telling_bytes &&
                             output_.goes_on(tree.cpu_seconds);
    return printing_on ? Stop::printing_on : Stop::cpu_time;
  }
  // Waiting for a core is no idleness, so a busy machine fails nobody until the far backstop.
  if (idle_seconds_ > limits_.cpu_seconds) return Stop::sleeping;
  return wall_seconds_ > 20 * limits_.cpu_seconds + 30 ? Stop::wall_time : Stop::none;
}

}  // namespace stepcheck
