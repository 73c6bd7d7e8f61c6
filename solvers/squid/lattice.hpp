// A lower bound on the pours that a state needs.
//
// A relation is an integer vector v, not zero, with v . buckets = 0. Its spread is its largest
// entry minus its smallest. An empty bucket has a relation of spread 1. If v is a relation after a
// pour from A into B, then putting 2 v[B] - v[A] for v[B] gives one before it, of at most twice the
// spread. So a state that can be emptied in d pours has a relation with a spread of at most 2^d.
//
// The relations form a two-dimensional lattice, on which spread is a norm. Under any norm, a basis
// with |u| <= |v| <= |v + u|, |v - u| holds a shortest vector u, and a vector v that is shortest
// among those that are no multiples of u.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "solvers/squid/problem.hpp"
#include "solvers/squid/transfer.hpp"

namespace stepcheck::squid {

using Relation = std::array<std::int64_t, 3>;

constexpr std::int64_t spread(const Relation& relation) {
  return std::max(relation[0], std::max(relation[1], relation[2])) -
         std::min(relation[0], std::min(relation[1], relation[2]));
}

// A pour puts the mean of two entries for one of them, so only an even sum comes through whole.
constexpr bool survives(const Relation& relation, Transfer transfer) {
  return ((relation[transfer.from] + relation[transfer.into]) & 1) == 0;
}

// What a pour makes of the least multiple of `relation` that survives it.
constexpr Relation relation_after(const Relation& relation, Transfer transfer) {
  const std::int64_t gap = relation[transfer.from] - relation[transfer.into];
  const std::int64_t factor = 1 + (gap & 1);
  const std::int64_t shift = (gap * factor) >> 1;
  const auto after = [&](std::size_t bucket) {
    return relation[bucket] * factor + shift * one_if(bucket == transfer.into);
  };
  return {after(0), after(1), after(2)};
}

// A reduced basis of a state's relations.
class Lattice {
 public:
  // Every bucket is within 1..litres_max: the arithmetic has no room for much more.
  explicit Lattice(const Buckets& buckets);

  // A pour leaves the basis nearly reduced, so this is far cheaper than starting afresh.
  [[nodiscard]] Lattice after(Transfer transfer) const;

  [[nodiscard]] const Relation& shortest() const { return shortest_; }
  [[nodiscard]] const Relation& second() const { return second_; }
  [[nodiscard]] std::size_t pours_needed_min() const;

 private:
  Lattice(const Relation& one, const Relation& other);
  void reduce();

  Relation shortest_{};
  Relation second_{};
};

}  // namespace stepcheck::squid
