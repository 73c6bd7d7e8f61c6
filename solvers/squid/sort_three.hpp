#pragma once

namespace stepcheck::squid {

// For signed 64-bit numbers that are not negative. It uses masks: on random data, the branches that
// compilers make of std::min are mispredicted half of the time.
template <class Number>
constexpr void sort_three(Number& low, Number& mid, Number& high) {
  const auto order = [](Number& first, Number& second) {
    const Number gap = second - first;
    const Number gap_if_negative = gap & (gap >> 63);
    first += gap_if_negative;
    second -= gap_if_negative;
  };
  order(low, mid);
  order(mid, high);
  order(low, mid);
}

}  // namespace stepcheck::squid
