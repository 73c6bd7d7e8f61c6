#include "solvers/squid/lattice.hpp"

#include <bit>
#include <utility>

namespace stepcheck::squid {
namespace {

Relation plus(const Relation& one, const Relation& other, std::int64_t times) {
  return {one[0] + times * other[0], one[1] + times * other[1], one[2] + times * other[2]};
}

}  // namespace

// Euclid's algorithm on the three amounts, with each kept as a combination of the buckets. The two
// combinations that end at 0 are a basis. No entry passes litres_max^2, a ninth of what fits.
Lattice::Lattice(const Buckets& buckets) {
  Relation divisor_combination{1, 0, 0};
  std::int64_t divisor = buckets[0];
  const auto eliminate = [&](std::int64_t amount, Relation combination) {
    while (amount != 0) {
      divisor_combination = plus(divisor_combination, combination, -(divisor / amount));
      divisor %= amount;
      std::swap(divisor, amount);
      std::swap(divisor_combination, combination);
    }
    return combination;
  };
  shortest_ = eliminate(buckets[1], {0, 1, 0});
  second_ = eliminate(buckets[2], {0, 0, 1});
  reduce();
}

Lattice::Lattice(const Relation& one, const Relation& other) : shortest_(one), second_(other) {
  reduce();
}

Lattice Lattice::after(Transfer transfer) const {
  // If neither vector survives, their sum does. Doubling both would miss it.
  const bool neither_survives = !survives(shortest_, transfer) && !survives(second_, transfer);
  const Relation other = plus(second_, shortest_, neither_survives ? 1 : 0);
  return {relation_after(shortest_, transfer), relation_after(other, transfer)};
}

std::size_t Lattice::pours_needed_min() const {
  return static_cast<std::size_t>(
      std::bit_width(static_cast<std::uint64_t>(spread(shortest_) - 1)));
}

// Gauss's reduction. Doubling the stride stands in for its division, whose products would overflow.
void Lattice::reduce() {
  std::int64_t second_spread = spread(second_);
  std::int64_t shortest_spread = spread(shortest_);
  while (true) {
    if (second_spread < shortest_spread) {
      std::swap(shortest_, second_);
      std::swap(shortest_spread, second_spread);
    }
    const std::int64_t sum_spread = spread(plus(second_, shortest_, 1));
    const std::int64_t difference_spread = spread(plus(second_, shortest_, -1));
    std::int64_t spread_least = std::min(sum_spread, difference_spread);
    if (spread_least >= second_spread) return;

    std::int64_t stride = sum_spread < difference_spread ? 1 : -1;
    while (spread_least > 2 * shortest_spread) {
      const std::int64_t further = spread(plus(second_, shortest_, 2 * stride));
      if (further >= spread_least) break;
      spread_least = further;
      stride *= 2;
    }
    second_ = plus(second_, shortest_, stride);
    second_spread = spread_least;
  }
}

}  // namespace stepcheck::squid
