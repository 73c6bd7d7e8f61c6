// Programs made of rounds, played pour by pour. They share no code with what learns from them.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "properties/squid/search/split_plan.hpp"

namespace stepcheck::squid {

using RoundProgram = std::function<RoundKind(const Position&)>;

struct RoundProgramRun {
  Plan plan;
  std::vector<Choice> choices;
};

inline RoundProgramRun run_round_program(const RoundProgram& program, Buckets buckets) {
  RoundProgramRun run;
  while (std::ranges::min(buckets) > 0) {
    std::array<std::size_t, 3> order{0, 1, 2};
    std::ranges::stable_sort(order, {}, [&](std::size_t bucket) { return buckets.at(bucket); });
    auto [low, dividend, third] = order;
    const Position position{{buckets.at(low), buckets.at(dividend), buckets.at(third)},
                            std::ssize(run.choices),
                            std::ssize(run.plan)};
    const RoundKind kind = program(position);
    run.choices.push_back({position, kind});
    if (kind == RoundKind::c_down || kind == RoundKind::c_up) std::swap(dividend, third);
    std::int64_t quotient = buckets.at(dividend) / buckets.at(low);
    if (kind == RoundKind::b_up || kind == RoundKind::c_up) ++quotient;
    for (; quotient != 0; quotient /= 2) {
      std::size_t from = quotient % 2 == 1 ? dividend : third;
      std::size_t into = low;
      if (buckets.at(from) < buckets.at(into)) std::swap(from, into);
      buckets.at(from) -= buckets.at(into);
      buckets.at(into) *= 2;
      run.plan.add({static_cast<std::int64_t>(from) + 1, static_cast<std::int64_t>(into) + 1});
    }
  }
  return run;
}

namespace round_programs {

inline RoundKind down(const Position& /*position*/) { return RoundKind::b_down; }

inline RoundKind up(const Position& position) {
  return position.sorted[1] % position.sorted[0] == 0 ? RoundKind::b_down : RoundKind::b_up;
}

inline RoundKind nearest(const Position& position) {
  const auto [a, b, c] = position.sorted;
  return 2 * (b % a) > a ? RoundKind::b_up : RoundKind::b_down;
}

inline RoundKind nearest_if_large(const Position& position) {
  return position.sorted[0] > 10'000'000 ? nearest(position) : down(position);
}

inline RoundKind alternating(const Position& position) {
  return position.rounds_before % 2 == 1 ? up(position) : down(position);
}

inline RoundKind nearest_at_first(const Position& position) {
  return position.rounds_before < 5 ? nearest(position) : down(position);
}

inline RoundKind by_pours_so_far(const Position& position) {
  return position.pours_before % 3 == 1 ? up(position) : down(position);
}

// Takes whichever legal kind leaves the least.
inline RoundKind least_left(const Position& position) {
  const auto [a, b, c] = position.sorted;
  const auto affordable = [a = a, b = b](std::int64_t quotient) {
    const auto power = std::bit_floor(static_cast<std::uint64_t>(quotient));
    return (2 * static_cast<std::int64_t>(power) - 1 - quotient) * a < b;
  };
  const std::int64_t left_by_b = std::min(b % a, a - b % a);
  if (c % a < left_by_b && affordable(c / a)) return RoundKind::c_down;
  if (a - c % a < left_by_b && affordable(c / a + 1)) return RoundKind::c_up;
  return nearest(position);
}

}  // namespace round_programs
}  // namespace stepcheck::squid
