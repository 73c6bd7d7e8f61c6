// A row's cases are cut into blocks, and the blocks dealt to the shards in turn. So shards are
// equally hard, and need not know in advance how far a timed run will get.
#pragma once

#include <algorithm>
#include <cstdint>

#include "exhaustive/report/report.hpp"

namespace stepcheck {

inline constexpr std::uint64_t shard_count_max = 10'000;
inline constexpr std::uint64_t block_cases_max = 4'096;
// The size of a row that runs for as long as the time allows, and the most that can be asked for.
inline constexpr std::uint64_t cases_max = std::uint64_t{1} << 62U;

inline std::uint64_t cases_wanted(const RowJob& job) { return job.cases_asked.value_or(cases_max); }

struct Shard {
  // Counted from 1.
  std::uint64_t part = 1;
  std::uint64_t count = 1;
};

// One shard's blocks of one row, numbered from 0.
class ShardedBlocks {
 public:
  ShardedBlocks(const RowJob& job, Shard shard)
      : size_(std::min(cases_wanted(job), cases_max)),
        block_(job.block),
        first_((shard.part - 1) * block_),
        stride_(shard.count * block_) {}

  [[nodiscard]] std::uint64_t count() const {
    return size_ <= first_ ? 0 : (size_ - first_ + stride_ - 1) / stride_;
  }
  [[nodiscard]] std::uint64_t first_index(std::uint64_t number) const {
    return first_ + number * stride_;
  }
  [[nodiscard]] std::uint64_t block_of(std::uint64_t index) const { return index / stride_; }
  [[nodiscard]] std::uint64_t cases_in(std::uint64_t number) const {
    return std::min(block_, size_ - first_index(number));
  }
  [[nodiscard]] std::uint64_t cases() const {
    return count() == 0 ? 0 : (count() - 1) * block_ + cases_in(count() - 1);
  }
  [[nodiscard]] std::uint64_t blocks_holding(std::uint64_t cases) const {
    return (cases + block_ - 1) / block_;
  }
  [[nodiscard]] std::vector<Range> ranges_of_first(std::uint64_t cases) const {
    if (cases == 0) return {};
    return {{first_, block_, cases <= block_ ? block_ : stride_, cases}};
  }

 private:
  std::uint64_t size_, block_, first_, stride_;
};

}  // namespace stepcheck
