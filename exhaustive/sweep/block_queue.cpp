#include "exhaustive/sweep/block_queue.hpp"

namespace stepcheck {

BlockQueue::BlockQueue(Findings so_far, Limits limits)
    : limits_(limits), prefix_(std::move(so_far)), prefix_end_(limits.first), next_(limits.first) {}

std::optional<std::uint64_t> BlockQueue::claim() {
  std::unique_lock lock{mutex_};
  const auto is_over = [&] { return closed_ || next_ >= limits_.end || has_enough_failures(); };
  moved_on_.wait(lock, [&] { return is_over() || next_ - prefix_end_ < limits_.lead_max; });
  if (is_over()) return std::nullopt;
  return next_++;
}

void BlockQueue::deliver(std::uint64_t block, Findings findings) {
  const std::lock_guard lock{mutex_};
  ahead_.emplace(block, std::move(findings));
  while (!ahead_.empty() && ahead_.begin()->first == prefix_end_ && prefix_end_ < limits_.end &&
         !has_enough_failures()) {
    prefix_.add(ahead_.begin()->second);
    ahead_.erase(ahead_.begin());
    ++prefix_end_;
  }
  moved_on_.notify_all();
}

void BlockQueue::close() {
  const std::lock_guard lock{mutex_};
  closed_ = true;
  moved_on_.notify_all();
}

void BlockQueue::end_before(std::uint64_t block) {
  const std::lock_guard lock{mutex_};
  limits_.end = block;
  moved_on_.notify_all();
}

Findings BlockQueue::prefix() const {
  const std::lock_guard lock{mutex_};
  return prefix_;
}

bool BlockQueue::has_enough_failures() const {
  return prefix_.tally.failures() >= limits_.failures_max;
}

}  // namespace stepcheck
