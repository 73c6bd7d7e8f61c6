#pragma once

#include <cstdint>

namespace stepcheck::squid {

// For numbers that are not negative. It uses masks: on random data, the branches that compilers
// make of std::min are mispredicted half of the time.
constexpr void sort_three(std::int64_t& low, std::int64_t& mid, std::int64_t& high) {
  const auto order = [](std::int64_t& first, std::int64_t& second) {
    const std::int64_t gap = second - first;
    const std::int64_t gap_if_negative = gap & (gap >> 63);
    first += gap_if_negative;
    second -= gap_if_negative;
  };
  order(low, mid);
  order(mid, high);
  order(low, mid);
}

}  // namespace stepcheck::squid
