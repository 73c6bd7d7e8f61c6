// Squid as a careful programmer first writes it. It is a yardstick, so it must not be tuned.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace plain {

using Buckets = std::array<std::int64_t, 3>;
// Buckets are counted from 0.
using Plan = std::vector<std::pair<unsigned, unsigned>>;

inline bool any_empty(const Buckets& water) {
  return water[0] == 0 || water[1] == 0 || water[2] == 0;
}

inline Plan solve(Buckets water) {
  Plan plan;
  while (!any_empty(water)) {
    std::array<unsigned, 3> order{0, 1, 2};
    std::sort(order.begin(), order.end(),
              [&](unsigned one, unsigned other) { return water[one] < water[other]; });
    const auto [low, mid, high] = order;
    std::int64_t quotient =
        water[mid] / water[low] + (2 * (water[mid] % water[low]) > water[low] ? 1 : 0);
    for (; quotient != 0 && !any_empty(water); quotient >>= 1) {
      unsigned from = (quotient & 1) != 0 ? mid : high;
      unsigned into = low;
      if (water[from] < water[into]) std::swap(from, into);
      water[from] -= water[into];
      water[into] *= 2;
      plan.emplace_back(from, into);
    }
  }
  return plan;
}

inline bool accepted(Buckets water, const Plan& plan) {
  for (const auto& [from, into] : plan) {
    if (any_empty(water) || from == into || water[from] < water[into]) return false;
    water[from] -= water[into];
    water[into] *= 2;
  }
  return plan.size() <= 1000 && any_empty(water);
}

}  // namespace plain
