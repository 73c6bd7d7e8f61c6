#include "properties/squid/testing/breadth_first.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace stepcheck::squid {
namespace {

using State = std::array<std::int32_t, 3>;

// Breadth-first levels over the sorted states of one total, each known by its two smaller buckets.
class Levels {
 public:
  explicit Levels(std::int32_t total)
      : row_size_(static_cast<std::size_t>(total) / 2 + 1),
        unseen_((static_cast<std::size_t>(total) / 3 + 1) * row_size_, 1),
        // Sorted states fill little more than half of the table.
        queue_(unseen_.size() / 2 + 2 * row_size_) {}

  // Puts a state in the next level, unless it has been reached before. A branch on that would be
  // unpredictable, so the state is always written, and only a new one is kept.
  void reach(std::int32_t one, std::int32_t two, std::int32_t three) {
    const std::int32_t low = std::min(one, std::min(two, three));
    const std::int32_t high = std::max(one, std::max(two, three));
    const std::int32_t middle = one + two + three - low - high;
    const auto index = static_cast<std::size_t>(low) * row_size_ + static_cast<std::size_t>(middle);
    queue_[queue_size_] = {low, middle, high};
    queue_size_ += std::exchange(unseen_[index], 0);
  }

  std::span<const State> advance() {
    const std::size_t first = std::exchange(level_end_, queue_size_);
    return std::span(queue_).subspan(first, level_end_ - first);
  }

 private:
  std::size_t row_size_;
  std::vector<std::uint8_t> unseen_;
  std::vector<State> queue_;
  std::size_t queue_size_ = 0;
  std::size_t level_end_ = 0;
};

void undo_pours_into(std::int32_t target, std::int32_t one, std::int32_t other, Levels& levels) {
  if (target % 2 != 0) return;
  const std::int32_t half = target / 2;
  levels.reach(half, one + half, other);
  levels.reach(half, one, other + half);
}

}  // namespace

std::size_t fewest_pours(const Buckets& buckets) {
  const auto litres = [&](std::size_t bucket) {
    return static_cast<std::int32_t>(buckets[bucket]);
  };
  Levels levels(litres(0) + litres(1) + litres(2));
  levels.reach(litres(0), litres(1), litres(2));
  // Every state can be emptied, so this ends.
  for (std::size_t pours = 0;; ++pours) {
    for (const auto& [low, middle, high] : levels.advance()) {
      if (low == 0) return pours;
      levels.reach(2 * low, middle - low, high);
      levels.reach(2 * low, middle, high - low);
      levels.reach(low, 2 * middle, high - middle);
    }
  }
}

std::size_t most_pours_needed(std::int32_t total) {
  Levels levels(total);
  for (std::int32_t middle = 0; middle <= total / 2; ++middle) {
    levels.reach(0, middle, total - middle);
  }
  for (std::size_t pours = 0;; ++pours) {
    const std::span<const State> level = levels.advance();
    if (level.empty()) return pours - 1;
    for (const auto& [low, middle, high] : level) {
      undo_pours_into(low, middle, high, levels);
      undo_pours_into(middle, low, high, levels);
      undo_pours_into(high, low, middle, levels);
    }
  }
}

std::vector<std::int64_t> least_totals_needing(std::size_t term_count) {
  std::vector<std::int64_t> totals;
  for (std::int32_t total = 3; totals.size() < term_count; ++total) {
    // A state that needs n pours leads through states that need each smaller number.
    const std::size_t known = std::min(most_pours_needed(total), term_count);
    if (known > totals.size()) totals.resize(known, total);
  }
  return totals;
}

}  // namespace stepcheck::squid
