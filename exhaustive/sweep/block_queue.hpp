// Hands out blocks to threads and adds up their tallies in order. So whenever a run stops, what it
// has found is of a whole prefix, and one number says where to resume.
#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <utility>

#include "exhaustive/report/tally.hpp"
#include "exhaustive/system/clock.hpp"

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

  explicit BlockQueue(Limits limits)
      : limits_(limits), prefix_end_(limits.first), next_(limits.first) {}

  // Empty once there is nothing more to do.
  std::optional<std::uint64_t> claim() {
    std::unique_lock lock{mutex_};
    const auto is_over = [&] {
      return closed_ || next_ >= limits_.end || failures_ >= limits_.failures_max;
    };
    moved_on_.wait(lock, [&] { return is_over() || next_ - prefix_end_ < limits_.lead_max; });
    if (is_over()) return std::nullopt;
    return next_++;
  }

  void deliver(std::uint64_t block, Tally tally) {
    const std::lock_guard lock{mutex_};
    ahead_.emplace(block, std::move(tally));
    while (ahead_.contains(prefix_end_) && failures_ < limits_.failures_max) {
      const auto next = ahead_.extract(prefix_end_++);
      gained_.add(next.mapped());
      failures_ += next.mapped().failures();
    }
    moved_on_.notify_all();
  }

  // Hands out no more. Blocks that are out may still be delivered.
  void close() {
    const std::lock_guard lock{mutex_};
    closed_ = true;
    moved_on_.notify_all();
  }

  // Gives `take` what the prefix has gained since the last time, if that was at least `seconds` ago
  // or it holds a failure.
  void hand_over(const std::function<void(const Tally&)>& take, double seconds = 0) {
    const double now = now_seconds();
    const std::lock_guard lock{mutex_};
    const bool may_wait = seconds > 0 && now < handed_over_at_ + seconds && gained_.failures() == 0;
    if (gained_.drawn() == 0 || may_wait) return;
    handed_over_at_ = now;
    take(std::exchange(gained_, {}));
  }

  // The index of a failure that waits for an earlier block.
  [[nodiscard]] std::optional<std::uint64_t> failure_ahead() const {
    const std::lock_guard lock{mutex_};
    for (const auto& [block, tally] : ahead_) {
      if (tally.failures() > 0) return tally.failure_kinds.begin()->second.first_index;
    }
    return std::nullopt;
  }

 private:
  mutable std::mutex mutex_;
  std::condition_variable moved_on_;
  Limits limits_;
  Tally gained_;
  double handed_over_at_ = 0;
  std::map<std::uint64_t, Tally> ahead_;
  std::uint64_t failures_ = 0;
  std::uint64_t prefix_end_;
  std::uint64_t next_;
  bool closed_ = false;
};

}  // namespace stepcheck
