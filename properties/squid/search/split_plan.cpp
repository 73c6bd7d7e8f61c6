#include "properties/squid/search/split_plan.hpp"

#include <span>

namespace stepcheck::squid {
namespace {

// Sorted, before each pour and after the last.
std::vector<Buckets> states_along(Buckets buckets, const Plan& plan) {
  std::vector<Buckets> states{sorted_buckets(buckets)};
  for (const auto [from, into] : plan) {
    std::int64_t& target = buckets.at(static_cast<std::size_t>(into - 1));
    buckets.at(static_cast<std::size_t>(from - 1)) -= target;
    target *= 2;
    states.push_back(sorted_buckets(buckets));
  }
  return states;
}

bool begins_with(std::span<const Buckets> states, RoundKind kind, const PlayedRound& round) {
  const auto pours = static_cast<std::size_t>(round.pours);
  if (pours >= states.size() || states[pours] != round.sorted) return false;
  auto [doubled, dividend, third] = states[0];
  if (divides_c(kind)) std::swap(dividend, third);
  for (std::size_t bit = 0; bit + 1 < pours; ++bit) {
    ((round.quotient >> bit) % 2 == 1 ? dividend : third) -= doubled;
    doubled *= 2;
    if (states[bit + 1] != sorted_buckets({doubled, dividend, third})) return false;
  }
  return true;
}

}  // namespace

std::vector<Choice> split_plan(const Buckets& input, const Plan& plan) {
  const std::vector<Buckets> states = states_along(input, plan);
  // A short round can be the start of a longer one, so the kind that counts is the one after which
  // the most of the plan splits too.
  std::vector<std::optional<RoundKind>> kinds(states.size());
  std::vector<std::size_t> pours_split(states.size());
  for (std::size_t at = states.size(); at-- > 0;) {
    if (states[at][0] == 0) continue;
    for (const RoundKind kind : round_kinds) {
      const auto round = play_round(states[at], kind);
      if (!round || !begins_with(std::span(states).subspan(at), kind, *round)) continue;
      const auto pours = static_cast<std::size_t>(round->pours);
      if (pours + pours_split[at + pours] <= pours_split[at]) continue;
      pours_split[at] = pours + pours_split[at + pours];
      kinds[at] = kind;
    }
  }

  std::vector<Choice> choices;
  Position position{states[0]};
  while (const auto kind = kinds[static_cast<std::size_t>(position.pours_before)]) {
    choices.push_back({position, *kind});
    position = position_after(position, *play_round(position.sorted, *kind));
  }
  return choices;
}

}  // namespace stepcheck::squid
