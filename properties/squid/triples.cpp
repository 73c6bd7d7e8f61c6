#include "properties/squid/triples.hpp"

#include <bit>

#include "properties/core/domain.hpp"

namespace stepcheck::squid {
namespace {

constexpr std::uint64_t pairs_up_to(std::uint64_t y) { return y * (y + 1) / 2; }

static_assert(scale_max < 1U << 21U, "the count of triples must fit in 63 bits");

// The largest n that has count_up_to(n) <= index.
std::uint64_t levels_before(std::uint64_t index, std::uint64_t (*count_up_to)(std::uint64_t)) {
  std::uint64_t levels = 0;
  for (std::uint64_t bit = std::bit_floor(scale_max); bit != 0; bit /= 2) {
    if (count_up_to(levels + bit) <= index) levels += bit;
  }
  return levels;
}

}  // namespace

Buckets triple_at(std::uint64_t index) {
  const std::uint64_t z = levels_before(index, triples_up_to);
  index -= triples_up_to(z);
  const std::uint64_t y = levels_before(index, pairs_up_to);
  index -= pairs_up_to(y);
  return {static_cast<std::int64_t>(index + 1), static_cast<std::int64_t>(y + 1),
          static_cast<std::int64_t>(z + 1)};
}

}  // namespace stepcheck::squid
