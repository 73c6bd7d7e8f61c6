// The state of a backward search: a run of rounds that ends with an empty bucket.
#pragma once

#include <cstdint>

#include "properties/core/search_space.hpp"
#include "properties/squid/search/round_kind.hpp"

namespace stepcheck::squid {

// A larger total allows longer chains, but near 3 x 10^9 hardly any state is a legal input.
inline constexpr std::int64_t chain_total_min = litres_max / 100 * 245;
inline constexpr std::int64_t chain_total_max = litres_max / 100 * 295;

struct Chain {
  // Its counts are of what is yet to be put before it, modulo the rule's periods.
  Position first;
  std::int64_t pours = 0;
  // The remainders stay the same if the total moves by a multiple of this step, as long as the
  // bucket that holds `dividend` stays as it is.
  std::int64_t total_step = 0;
  std::int64_t dividend = 0;

  [[nodiscard]] std::int64_t total() const {
    return first.sorted[0] + first.sorted[1] + first.sorted[2];
  }

  [[nodiscard]] SearchState packed(std::int64_t score) const {
    const auto join = [](std::int64_t high, std::int64_t low) {
      return static_cast<std::uint64_t>(high) << 32U | static_cast<std::uint64_t>(low);
    };
    return {.words = {join(first.sorted[0], first.sorted[1]), join(first.sorted[2], dividend),
                      join(first.rounds_before, first.pours_before), join(0, total_step)},
            .score = score,
            .steps_expected = static_cast<std::uint64_t>(pours)};
  }

  static Chain unpacked(const SearchState& state) {
    const auto low = [&](std::size_t at) -> std::int64_t {
      return static_cast<std::uint32_t>(state.words[at]);
    };
    const auto high = [&](std::size_t at) {
      return static_cast<std::int64_t>(state.words[at] >> 32U);
    };
    return {.first = {{high(0), low(0), high(1)}, high(2), low(2)},
            .pours = static_cast<std::int64_t>(state.steps_expected),
            .total_step = low(3),
            .dividend = low(1)};
  }
};

}  // namespace stepcheck::squid
