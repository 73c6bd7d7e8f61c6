#include "solvers/squid/deepening.hpp"

#include <algorithm>

#include "solvers/squid/lattice.hpp"

namespace stepcheck::squid {
namespace {

std::int64_t spread_max(std::size_t pours_left) {
  // The cap is far above the spreads of any reduced basis.
  return std::int64_t{1} << std::min<std::size_t>(pours_left, 62);
}

class Search {
 public:
  explicit Search(std::uint64_t nodes_max) : nodes_max_(nodes_max) {}

  Deepening run(const Buckets& buckets) {
    const Lattice lattice(buckets);
    std::size_t pours = lattice.pours_needed_min();
    while (!finish(buckets, lattice, pours) && !out_of_nodes_) ++pours;
    return {{reversed_.rbegin(), reversed_.rend()}, pours, nodes_};
  }

 private:
  bool take_node() {
    out_of_nodes_ = nodes_ == nodes_max_;
    nodes_ += out_of_nodes_ ? 0 : 1;
    return !out_of_nodes_;
  }

  // Shallower searches have failed, so no bucket can empty before the last pour.
  bool finish(const Buckets& buckets, const Lattice& lattice, std::size_t pours_left) {
    if (spread(lattice.shortest()) > spread_max(pours_left)) return false;
    if (pours_left == 0 || spread(lattice.second()) > spread_max(pours_left)) {
      return finish_along(buckets, lattice.shortest(), pours_left);
    }
    if (!take_node()) return false;
    for (const Transfer pair : bucket_pairs) {
      const Transfer transfer = from_the_fuller(buckets, pair);
      if (finish(buckets_after(buckets, transfer), lattice.after(transfer), pours_left - 1)) {
        reversed_.push_back(transfer);
        return true;
      }
    }
    return false;
  }

  // `relation` is within the bound, and every other relation that is so is a multiple of it.
  bool finish_along(const Buckets& buckets, const Relation& relation, std::size_t pours_left) {
    // A relation of spread 1 has no entries of opposite signs, so some bucket is empty.
    if (pours_left == 0) return true;
    if (!take_node()) return false;
    for (const Transfer pair : bucket_pairs) {
      const Transfer transfer = from_the_fuller(buckets, pair);
      const Relation next = relation_after(relation, transfer);
      if (spread(next) > spread_max(pours_left - 1)) continue;
      if (finish_along(buckets_after(buckets, transfer), next, pours_left - 1)) {
        reversed_.push_back(transfer);
        return true;
      }
    }
    return false;
  }

  std::uint64_t nodes_max_;
  std::uint64_t nodes_ = 0;
  bool out_of_nodes_ = false;
  std::vector<Transfer> reversed_;
};

}  // namespace

Deepening deepen(const Buckets& buckets, std::uint64_t nodes_max) {
  return Search(nodes_max).run(buckets);
}

}  // namespace stepcheck::squid
