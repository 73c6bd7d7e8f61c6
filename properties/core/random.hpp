// Counter-based, integer-only randomness: a case depends on its seed and index alone, on every
// compiler. Changing anything here changes what users' seeds mean.
#pragma once

#include <Random123/philox.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace stepcheck {

class RandomStream {
 public:
  // `purpose` keeps apart the streams of different domains under one seed.
  RandomStream(std::uint64_t seed, std::uint64_t purpose, std::uint64_t index)
      : key_{{seed, purpose}}, counter_{{index, 0, 0, 0}}, block_(Philox{}(counter_, key_)) {}

  // Sets each result to `draw` of its own stream, for the indexes from `first` on. Philox is a long
  // chain of products, so it goes in halves over many streams, which the processor then overlaps.
  template <class Result, class Draw>
  static void fill(std::uint64_t seed, std::uint64_t purpose, std::uint64_t first,
                   std::span<Result> results, Draw draw) {
    constexpr unsigned half = Philox::rounds / 2;
    const r123::Philox4x64_R<half> half_philox;
    const Philox::key_type key{{seed, purpose}};
    const Philox::key_type key_halfway{{seed + half * PHILOX_W64_0, purpose + half * PHILOX_W64_1}};
    std::array<Philox::ctr_type, 64> blocks{};
    for (std::size_t done = 0; done < results.size(); done += blocks.size()) {
      const std::size_t count = std::min(blocks.size(), results.size() - done);
      for (std::size_t at = 0; at < count; ++at)
        blocks[at] = half_philox({{first + done + at, 0, 0, 0}}, key);
      for (std::size_t at = 0; at < count; ++at) blocks[at] = half_philox(blocks[at], key_halfway);
      for (std::size_t at = 0; at < count; ++at) {
        RandomStream stream{key, first + done + at, blocks[at]};
        results[done + at] = draw(stream);
      }
    }
  }

  std::uint64_t next() {
    if (used_ == words_per_block) {
      ++counter_[1];
      block_ = Philox{}(counter_, key_);
      used_ = 0;
    }
    return block_[used_++];
  }

  // In 0..count - 1. Scaling 64 bits leaves a bias below count / 2^64.
  std::uint64_t below(std::uint64_t count) {
    return static_cast<std::uint64_t>((static_cast<__uint128_t>(next()) * count) >> 64U);
  }

  // Both ends included.
  std::int64_t between(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(below(static_cast<std::uint64_t>(high - low) + 1));
  }

 private:
  using Philox = r123::Philox4x64;
  static constexpr std::size_t words_per_block = 4;

  RandomStream(Philox::key_type key, std::uint64_t index, Philox::ctr_type block)
      : key_(key), counter_{{index, 0, 0, 0}}, block_(block) {}

  Philox::key_type key_;
  Philox::ctr_type counter_;
  Philox::ctr_type block_;
  std::size_t used_ = 0;
};

}  // namespace stepcheck
