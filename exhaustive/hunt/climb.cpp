#include "exhaustive/hunt/climb.hpp"

#include <algorithm>
#include <bit>

namespace stepcheck {
namespace {

constexpr std::uint64_t climb_purpose = 0x636c696d62;  // "climb"
// A peak that has resisted this many changes is left for a fresh start.
constexpr std::uint64_t patience = 6'000;
// However few its caller has tried: a good start is worth more than many changes.
constexpr std::uint64_t probes_at_least = 16;

}  // namespace

std::vector<Candidate> Climber::propose(std::size_t count) {
  RandomStream random{seed_, climb_purpose, round_++};
  std::vector<Candidate> candidates(count);
  if (probes_ < probes_at_least) {
    for (Candidate& fresh : candidates) fresh.input = method_.probe(seed_, probes_++);
    return candidates;
  }
  // Faults mostly need size, so the largest limit gets every other turn beside its share.
  const std::uint64_t from_the_top = random.below(2) * random.below(peaks_.size());
  const auto peak = peaks_.empty()
                        ? peaks_.end()
                        : std::prev(peaks_.end(), static_cast<std::ptrdiff_t>(1 + from_the_top));
  if (peak == peaks_.end() || peak->second.tries_without_gain > patience) {
    if (peak != peaks_.end()) peaks_.erase(peak);
    for (Candidate& fresh : candidates) fresh.input = method_.probe(seed_, random.next());
    return candidates;
  }
  peak->second.tries_without_gain += count;
  for (Candidate& changed : candidates) changed.input = method_.mutate(peak->second.input, random);
  return candidates;
}

void Climber::observe(const std::string& input, std::uint64_t steps, std::uint64_t limit) {
  Peak& peak = peaks_[static_cast<std::uint64_t>(std::bit_width(limit))];
  const __uint128_t height = __uint128_t{steps} * std::max<std::uint64_t>(peak.limit, 1);
  const __uint128_t best = __uint128_t{peak.steps} * std::max<std::uint64_t>(limit, 1);
  // An equal one is taken too, so that the climb can cross a plateau.
  if (height >= best) peak = {input, steps, limit, height > best ? 0 : peak.tries_without_gain};
}

}  // namespace stepcheck
