#include "properties/squid/proof/machine.hpp"

#include <algorithm>

namespace stepcheck::squid::proof {
namespace {

std::optional<Obligation> make_pour(Buckets& buckets, Pour pour) {
  if (std::ranges::min(buckets) == 0) return Obligation::none_empty_before;
  const auto [least, most] = std::minmax(pour.from, pour.into);
  if (least < 1 || most > 3 || least == most) return Obligation::names_two_buckets;
  std::int64_t& source = buckets[static_cast<std::size_t>(pour.from - 1)];
  std::int64_t& target = buckets[static_cast<std::size_t>(pour.into - 1)];
  if (source < target) return Obligation::source_is_fuller;
  source -= target;
  target *= 2;
  return std::nullopt;
}

}  // namespace

Buckets litres_of(const State& state) {
  Buckets buckets{};
  for (const auto bucket : state) buckets.at(static_cast<std::size_t>(bucket % 4 - 1)) = bucket / 4;
  return buckets;
}

Played play(MachineRound round, const State& start) {
  Plan plan;
  State state = start;
  const bool goes_on = round(state, plan);
  return {goes_on, {plan.begin(), plan.end()}, state};
}

std::optional<Obligation> first_broken(const State& start, const Played& played,
                                       Progress progress) {
  Buckets buckets = litres_of(start);
  const std::int64_t smallest = std::ranges::min(buckets);
  for (const Pour pour : played.pours) {
    if (const auto broken = make_pour(buckets, pour)) return broken;
  }
  if (played.goes_on == (smallest == 0)) return Obligation::stops_when_empty;
  if (!played.goes_on) return std::nullopt;
  const State left{4 * buckets[0] + 1, 4 * buckets[1] + 2, 4 * buckets[2] + 3};
  if (!std::ranges::is_permutation(left, played.after)) return Obligation::keeps_true_state;
  if (progress.shrinkage * std::ranges::min(buckets) > smallest) {
    return Obligation::smallest_shrinks;
  }
  if (smallest > progress.room >> played.pours.size()) return Obligation::round_is_short;
  return std::nullopt;
}

}  // namespace stepcheck::squid::proof
