#include "exhaustive/sweep/block_queue.hpp"

#include <utility>

#include "exhaustive/system/clock.hpp"

namespace stepcheck {

std::optional<std::uint64_t> BlockQueue::claim() {
  std::unique_lock lock{mutex_};
  const auto is_over = [&] {
    return closed_ || next_ >= limits_.end || failures_ >= limits_.failures_max;
  };
  moved_on_.wait(lock, [&] { return is_over() || next_ - prefix_end_ < limits_.lead_max; });
  if (is_over()) return std::nullopt;
  return next_++;
}

void BlockQueue::deliver(std::uint64_t block, Tally tally) {
  const std::lock_guard lock{mutex_};
  ahead_.emplace(block, std::move(tally));
  while (ahead_.contains(prefix_end_) && failures_ < limits_.failures_max) {
    const auto next = ahead_.extract(prefix_end_++);
    gained_.add(next.mapped());
    failures_ += next.mapped().failures();
  }
  moved_on_.notify_all();
}

void BlockQueue::close() {
  const std::lock_guard lock{mutex_};
  closed_ = true;
  moved_on_.notify_all();
}

void BlockQueue::hand_over(const std::function<void(const Tally&)>& take, double seconds) {
  const double now = now_seconds();
  const std::lock_guard lock{mutex_};
  const bool may_wait = seconds > 0 && now < handed_over_at_ + seconds && gained_.failures() == 0;
  if (gained_.cases == 0 || may_wait) return;
  handed_over_at_ = now;
  take(std::exchange(gained_, {}));
}

std::optional<std::uint64_t> BlockQueue::failure_ahead() const {
  const std::lock_guard lock{mutex_};
  for (const auto& [block, tally] : ahead_) {
    if (tally.failures() > 0) return tally.failure_kinds.begin()->second.first_index;
  }
  return std::nullopt;
}

}  // namespace stepcheck
