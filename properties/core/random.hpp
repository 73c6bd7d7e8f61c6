// Counter-based, integer-only randomness: a case depends on its seed and index alone, on every
// compiler. Changing anything here changes what users' seeds mean.
#pragma once

#include <Random123/philox.h>

#include <cstddef>
#include <cstdint>

namespace stepcheck {

class RandomStream {
 public:
  // `purpose` keeps apart the streams of different domains under one seed.
  RandomStream(std::uint64_t seed, std::uint64_t purpose, std::uint64_t index)
      : key_{{seed, purpose}}, counter_{{index, 0, 0, 0}}, block_(Philox{}(counter_, key_)) {}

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

  Philox::key_type key_;
  Philox::ctr_type counter_;
  Philox::ctr_type block_;
  std::size_t used_ = 0;
};

}  // namespace stepcheck
