#include "properties/spec/edge_list.hpp"

#include <array>

namespace stepcheck::spec {
namespace {

// From 10 nodes on, there are countless connected graphs unless few edges are missing.
constexpr std::size_t nodes_tabled = 9;
constexpr std::size_t edges_tabled = nodes_tabled * (nodes_tabled - 1);
using GraphCounts = std::array<std::array<Wide, edges_tabled + 1>, nodes_tabled + 1>;

// All graphs, less those in which the first node's component has only `part` nodes.
constexpr GraphCounts connected_counts(std::size_t edges_per_pair) {
  GraphCounts all{};
  GraphCounts connected{};
  const auto pairs = [&](std::size_t nodes) { return nodes * (nodes - 1) / 2 * edges_per_pair; };
  for (std::size_t nodes = 1; nodes <= nodes_tabled; ++nodes) {
    all[nodes][0] = 1;
    for (std::size_t edges = 1; edges <= pairs(nodes); ++edges) {
      all[nodes][edges] = all[nodes][edges - 1] * (pairs(nodes) - edges + 1) / edges;
    }
    connected[nodes] = all[nodes];
    Wide companies = 1;
    for (std::size_t part = 1; part < nodes; ++part) {
      for (std::size_t inside = 0; inside <= pairs(part); ++inside) {
        for (std::size_t outside = 0; outside <= pairs(nodes - part); ++outside) {
          connected[nodes][inside + outside] -=
              companies * connected[part][inside] * all[nodes - part][outside];
        }
      }
      companies = companies * (nodes - part) / part;
    }
  }
  return connected;
}

}  // namespace

std::int64_t pair_count(Wide nodes, bool directed) {
  nodes = std::clamp<Wide>(nodes, 0, int_max);
  return saturated(nodes * (nodes - 1) / (directed ? 1 : 2));
}

// With the nodes in a circle, the edges of length 1 come first, then those of length 2, and so on.
Edge pair_at(Range nodes, std::int64_t index) {
  const std::int64_t size = saturated(nodes.size());
  const std::int64_t from = index % size;
  const std::int64_t length = index / size + 1;
  return {nodes.low + from,
          nodes.low + (length < size - from ? from + length : from - size + length)};
}

std::vector<bool> find_surplus(const Values& ends, bool directed) {
  std::vector<std::pair<Edge, std::size_t>> keys(ends.size() / 2);
  for (std::size_t at = 0; at < keys.size(); ++at) {
    keys[at] = {key_of({ends[2 * at], ends[2 * at + 1]}, directed), at};
  }
  std::sort(keys.begin(), keys.end());
  std::vector<bool> surplus(keys.size());
  for (std::size_t at = 0; at < keys.size(); ++at) {
    const auto& [key, place] = keys[at];
    surplus[place] = key.first == key.second || (at > 0 && keys[at - 1].first == key);
  }
  return surplus;
}

void drop_edges(Values& ends, const std::vector<bool>& dropped) {
  std::size_t kept = 0;
  for (std::size_t at = 0; at < ends.size(); ++at) {
    if (!dropped[at / 2]) ends[kept++] = ends[at];
  }
  ends.resize(kept);
}

Values tree_of_pruefer_code(Range nodes, const Values& code) {
  Values ends;
  if (nodes.size() < 2) return ends;
  std::vector<std::uint32_t> children(code.size() + 2);
  const auto children_of = [&](std::int64_t node) -> std::uint32_t& {
    return children[static_cast<std::size_t>(node - nodes.low)];
  };
  for (const std::int64_t node : code) ++children_of(node);
  std::int64_t scanned = nodes.low;
  while (children_of(scanned) > 0) ++scanned;
  std::int64_t leaf = scanned;
  for (const std::int64_t node : code) {
    append(ends, {leaf, node});
    if (--children_of(node) == 0 && node < scanned) {
      leaf = node;
      continue;
    }
    for (++scanned; children_of(scanned) > 0;) ++scanned;
    leaf = scanned;
  }
  append(ends, {leaf, nodes.high});
  return ends;
}

Count count_connected(Wide nodes, std::int64_t edges, bool directed) {
  static constexpr std::array tables{connected_counts(1), connected_counts(2)};
  const std::int64_t pairs = pair_count(nodes, directed);
  // It takes nodes - 1 missing edges to cut one node off.
  if (nodes <= 1 || pairs - edges < nodes - 1) return binomial(pairs, edges);
  if (nodes > nodes_tabled) return countless;
  return capped(tables[directed][static_cast<std::size_t>(nodes)][static_cast<std::size_t>(edges)]);
}

Components::Components(Range nodes)
    : low_(nodes.low), parents_(static_cast<std::size_t>(nodes.size())) {
  for (std::size_t at = 0; at < parents_.size(); ++at) parents_[at] = low_ + saturated(at);
}

std::int64_t Components::root(std::int64_t node) {
  while (parent(node) != node) node = parent(node) = parent(parent(node));
  return node;
}

bool Components::join(std::int64_t kept, std::int64_t other) {
  kept = root(kept);
  other = root(other);
  if (kept == other) return false;
  parent(other) = kept;
  ++joins_;
  return true;
}

}  // namespace stepcheck::spec
