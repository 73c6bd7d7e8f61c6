#include "solvers/squid/lattice_beam.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <tuple>

#include "solvers/squid/lattice.hpp"

namespace stepcheck::squid {
namespace {

constexpr std::size_t width = 2048;
// As many base-3 digits as fit in `Node::choices`.
constexpr std::size_t pours_max = 40;

struct Node {
  Buckets buckets;
  Lattice lattice;
  std::int64_t spread_least = 0;
  // A base-3 digit for each pour, the first lowest: its place in `bucket_pairs`.
  std::uint64_t choices = 0;
};

void keep_the_best(std::vector<Node>& nodes) {
  // The order is total, so the plan does not depend on how the library sorts.
  std::sort(nodes.begin(), nodes.end(), [](const Node& one, const Node& other) {
    return std::tie(one.spread_least, one.buckets, one.choices) <
           std::tie(other.spread_least, other.buckets, other.choices);
  });
  auto end = std::unique(nodes.begin(), nodes.end(), [](const Node& one, const Node& other) {
    return one.buckets == other.buckets;
  });
  end = nodes.begin() + std::min(end - nodes.begin(), std::ptrdiff_t{width});
  nodes.erase(end, nodes.end());
}

std::vector<Transfer> replay(Buckets buckets, std::uint64_t choices, std::size_t pours) {
  std::vector<Transfer> transfers;
  for (; transfers.size() < pours; choices /= bucket_pairs.size()) {
    transfers.push_back(from_the_fuller(buckets, bucket_pairs[choices % bucket_pairs.size()]));
    buckets = buckets_after(buckets, transfers.back());
  }
  return transfers;
}

}  // namespace

std::vector<Transfer> follow_short_relations(const Buckets& buckets) {
  std::vector<Node> nodes{{buckets, Lattice(buckets)}};
  std::vector<Node> children;
  std::uint64_t digit_value = 1;
  for (std::size_t pours = 1; pours <= pours_max; ++pours) {
    children.clear();
    for (const Node& node : nodes) {
      for (std::size_t choice = 0; choice < bucket_pairs.size(); ++choice) {
        const Transfer transfer = from_the_fuller(node.buckets, bucket_pairs[choice]);
        const Buckets next = buckets_after(node.buckets, transfer);
        const std::uint64_t choices = node.choices + choice * digit_value;
        if (next[transfer.from] == 0) return replay(buckets, choices, pours);
        const Lattice lattice = node.lattice.after(transfer);
        children.push_back({next, lattice, spread(lattice.shortest()), choices});
      }
    }
    keep_the_best(children);
    nodes.swap(children);
    digit_value *= bucket_pairs.size();
  }
  return {};
}

}  // namespace stepcheck::squid
