// Hands out blocks to threads and adds up their findings in order. So whenever a run stops, what it
// has found is of a whole prefix, and one number says where to resume.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <map>
#include <mutex>
#include <optional>

#include "exhaustive/sweep/findings.hpp"

namespace stepcheck {

class BlockQueue {
 public:
  struct Limits {
    // Blocks first..end - 1 are to be run.
    std::uint64_t first = 0;
    std::uint64_t end = 0;
    // The prefix ends with the block that brings this many failures.
    std::uint64_t failures_max = UINT64_MAX;
    // How far a thread may run ahead of the prefix, which bounds the memory.
    std::uint64_t lead_max = 1;
  };

  BlockQueue(Findings so_far, Limits limits);

  // Empty once there is nothing more to do.
  std::optional<std::uint64_t> claim();
  void deliver(std::uint64_t block, Findings findings);
  // Hands out no more. Blocks that are out may still be delivered.
  void close();
  // Neither this block nor a later one will count.
  void end_before(std::uint64_t block);
  [[nodiscard]] Findings prefix() const;

 private:
  [[nodiscard]] bool has_enough_failures() const;

  mutable std::mutex mutex_;
  std::condition_variable moved_on_;
  Limits limits_;
  Findings prefix_;
  std::map<std::uint64_t, Findings> ahead_;
  std::uint64_t prefix_end_;
  std::uint64_t next_;
  bool closed_ = false;
};

}  // namespace stepcheck
