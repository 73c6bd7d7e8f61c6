#include <algorithm>
#include <numeric>

#include "properties/squid/parts.hpp"
#include "properties/squid/triples.hpp"

namespace stepcheck::squid {
namespace {

std::int64_t total_of(const Buckets& buckets) { return buckets[0] + buckets[1] + buckets[2]; }

// Subtracts from the buckets whose bits are set in `which`.
Buckets lowered(Buckets buckets, unsigned which, std::int64_t by) {
  for (std::size_t bucket = 0; bucket < buckets.size(); ++bucket) {
    if (((which >> bucket) & 1U) != 0) buckets[bucket] -= by;
  }
  return buckets;
}

Buckets divided(Buckets buckets, std::int64_t by) {
  for (auto& litres : buckets) litres = std::max<std::int64_t>(1, litres / by);
  return buckets;
}

}  // namespace

std::vector<std::optional<Buckets>> simpler_inputs(const Buckets& input) {
  std::vector<std::optional<Buckets>> simpler;
  const auto offer = [&](Buckets buckets) {
    std::sort(buckets.begin(), buckets.end());
    const bool applies = buckets[0] >= 1 && total_of(buckets) < total_of(input);
    simpler.push_back(applies ? std::optional{buckets} : std::nullopt);
  };
  constexpr std::int64_t power_max = 1 << 29;
  for (std::uint64_t index = 0; index < triples_up_to(4); ++index) offer(triple_at(index));
  offer(divided(input, std::gcd(std::gcd(input[0], input[1]), input[2])));
  for (std::int64_t power = power_max; power > 1; power /= 2) offer(divided(input, power));
  // Powers of two keep the low bits, and lowering buckets together keeps them equal.
  const auto offer_lowered = [&](std::int64_t by) {
    for (const unsigned which : {7U, 6U, 3U, 5U, 4U, 2U, 1U}) offer(lowered(input, which, by));
  };
  for (std::int64_t power = power_max; power > 0; power /= 2) offer_lowered(power);
  for (const std::int64_t by : {10, 6, 3}) offer_lowered(by);
  return simpler;
}

}  // namespace stepcheck::squid
