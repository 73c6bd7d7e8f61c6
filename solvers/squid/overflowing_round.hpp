// The round of the faulty solver `overflow`, in a header so that the proof can refute it.
#pragma once

#include <array>
#include <cstdint>

#include "solvers/squid/round.hpp"

namespace stepcheck::squid::faulty {

// As if litres were signed 32-bit numbers. Only a round's last pour can fill a bucket that far.
template <class Number, class Pours>
bool play_overflowing_round(std::array<Number, 3>& buckets, Pours& plan) {
  constexpr std::int64_t numbered_max = 4 * std::int64_t{INT32_MAX} + 3;
  for (const Number& bucket : buckets) {
    if (0 > bucket) return false;
  }
  if (!play_round<Rounding::to_nearest>(buckets, plan)) return false;
  Number& doubled = buckets[1];
  if (doubled > numbered_max) doubled -= 2 * (numbered_max + 1);
  return true;
}

}  // namespace stepcheck::squid::faulty
