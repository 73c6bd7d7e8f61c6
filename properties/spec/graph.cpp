#include "properties/spec/graph.hpp"

#include <fmt/core.h>

#include "properties/spec/edge_list.hpp"

namespace stepcheck::spec {
namespace {

Components components_of(Range nodes, const Values& ends) {
  Components components{nodes};
  for (std::size_t at = 0; at < ends.size(); at += 2) components.join(ends[at], ends[at + 1]);
  return components;
}

std::vector<Edge> sorted_keys(const Values& ends, bool directed) {
  std::vector<Edge> keys;
  for (std::size_t at = 0; at < ends.size(); at += 2) {
    keys.push_back(key_of({ends[at], ends[at + 1]}, directed));
  }
  std::sort(keys.begin(), keys.end());
  return keys;
}

// Under `log`, a node's parent is one of the last few or the first few: deep trees, and flat ones.
Values draw_tree(RandomStream& random, Range nodes, Scale scale) {
  const auto size = static_cast<std::size_t>(nodes.size());
  if (size < 2) return {};
  if (scale == Scale::uniform) {
    Values code(size - 2);
    for (std::int64_t& node : code) node = draw(random, nodes);
    return tree_of_pruefer_code(nodes, code);
  }
  const Values labels = draw_distinct(random, nodes, size);
  const std::size_t few = draw_up_to(random, size, scale) + 1;
  const bool deep = one_in(random, 2);
  Values ends;
  for (std::size_t node = 1; node < size; ++node) {
    const std::size_t choice = random.below(std::min(few, node));
    append(ends, {labels[deep ? node - 1 - choice : choice], labels[node]});
  }
  return ends;
}

// Nodes count from 0 here.
std::int64_t parent_in(Pattern pattern, std::int64_t node, std::int64_t nodes) {
  switch (pattern) {
    case Pattern::highest:
    case Pattern::lowest:
      return 0;  // stars
    case Pattern::alternating:
      return (node - 1) / 2 * 2;  // a caterpillar
    case Pattern::peak:
      return (node - 1) / 2;  // a binary tree
    case Pattern::spike:
      return std::min(node - 1, nodes / 2);  // a broom
    default:
      return node - 1;  // paths
  }
}

// Merges each node of `lost` into a neighbour that stays, so that the graph stays connected.
void contract(Range nodes, Range lost, Values& ends) {
  Components merged{nodes};
  for (std::size_t at = 0; at < ends.size(); at += 2) {
    std::int64_t kept = merged.root(ends[at]);
    std::int64_t other = merged.root(ends[at + 1]);
    if (!lost.holds(other)) std::swap(kept, other);
    if (lost.holds(other)) merged.join(kept, other);
  }
  for (std::int64_t& end : ends) end = merged.root(end);
}

}  // namespace

bool Graph::possible(const Shape& least, const Shape& most) const {
  const Wide nodes_max = Range{least.range.low, most.range.high}.size();
  const Wide nodes_min = Range{most.range.low, least.range.high}.size();
  return nodes_max >= 0 && most.count >= 0 &&
         least.count <= pair_count(nodes_max, rules_.directed) &&
         (!rules_.connected || most.count >= nodes_min - 1);
}

void Graph::read(const Shape& shape, Tokens& tokens, Values& values) const {
  for (std::size_t edge = 0; edge < shape.size(); ++edge) {
    const std::int64_t from = tokens.integer("a node", shape.range);
    const std::int64_t to = tokens.integer("a node", shape.range);
    if (from == to) tokens.fail(fmt::format("expected two different nodes, found {} twice", to));
    append(values, {from, to});
    tokens.end_line();
  }
  // A connected graph has too few edges to repeat one, if it is a tree.
  const bool connected = !rules_.connected || components_of(shape.range, values).is_one();
  if (connected && is_tree(shape)) return;
  const std::vector<Edge> keys = sorted_keys(values, rules_.directed);
  if (const auto twice = std::adjacent_find(keys.begin(), keys.end()); twice != keys.end()) {
    tokens.fail(
        fmt::format("expected each edge once, found {} {} twice", twice->first, twice->second));
  }
  if (connected) return;
  Components components = components_of(shape.range, values);
  std::int64_t apart = shape.range.low;
  while (components.root(apart) == components.root(shape.range.low)) ++apart;
  tokens.fail(fmt::format("expected {}, but no path joins {} and {}",
                          is_tree(shape) ? "a tree" : "a connected graph", shape.range.low, apart));
}

Count Graph::count(const Shape& shape, Count /*at_most*/) const {
  if (rules_.connected) return count_connected(shape.range.size(), shape.count, rules_.directed);
  return binomial(pair_count(shape.range.size(), rules_.directed), shape.count);
}

bool Graph::choose(const Shape& shape, Picker& picker, Values& values) const {
  if (is_tree(shape)) {
    Values code;
    for (std::int64_t at = 1; at < shape.count; ++at) code.push_back(picker.pick(shape.range));
    values = tree_of_pruefer_code(shape.range, code);
  } else {
    const std::int64_t pairs = pair_count(shape.range.size(), rules_.directed);
    for (std::int64_t left = shape.count, index = -1; left > 0; --left) {
      index = picker.pick({index + 1, pairs - left});
      append(values, pair_at(shape.range, index));
    }
    if (rules_.connected && !components_of(shape.range, values).is_one()) return false;
  }
  const std::vector<Edge> keys = sorted_keys(values, rules_.directed);
  values.clear();
  for (const Edge& key : keys) append(values, key);
  return true;
}

void Graph::sample(const Shape& shape, RandomStream& random, Scale scale, Values& values) const {
  const auto turn_at_random = [&] {
    for (std::size_t at = 0; at < values.size(); at += 2) {
      if (one_in(random, 2)) std::swap(values[at], values[at + 1]);
    }
  };
  if (rules_.connected) values = draw_tree(random, shape.range, scale);
  if (rules_.directed) turn_at_random();
  if (values.size() < 2 * shape.size()) {
    const Range indices{0, pair_count(shape.range.size(), rules_.directed) - 1};
    for (const std::int64_t index : draw_distinct(random, indices, shape.size())) {
      append(values, pair_at(shape.range, index));
    }
    if (rules_.connected) fit(shape, values);
  }
  shuffle(random, values, 2);
  if (!rules_.directed) turn_at_random();
}

void Graph::fit(const Shape& shape, Values& values) const {
  if (shape.count == 0) return values.clear();
  for (std::int64_t& end : values) end = shape.range.nearest(end);
  drop_edges(values, find_surplus(values, rules_.directed));
  std::vector<bool> spare(values.size() / 2, true);
  if (rules_.connected) {
    Components components{shape.range};
    for (std::size_t at = 0; at < spare.size(); ++at) {
      spare[at] = !components.join(values[2 * at], values[2 * at + 1]);
    }
    for (std::int64_t node = shape.range.low; !components.is_one(); ++node) {
      if (components.join(node, node + 1)) append(values, {node, node + 1});
    }
    spare.resize(values.size() / 2, false);
  }
  std::size_t edges = spare.size();
  for (std::size_t at = spare.size(); at-- > 0;) {
    spare[at] = spare[at] && edges > shape.size();
    if (spare[at]) --edges;
  }
  drop_edges(values, spare);
  if (edges == shape.size()) return;
  const std::vector<Edge> keys = sorted_keys(values, rules_.directed);
  for (std::int64_t index = 0; values.size() < 2 * shape.size(); ++index) {
    const Edge key = key_of(pair_at(shape.range, index), rules_.directed);
    if (!std::binary_search(keys.begin(), keys.end(), key)) append(values, key);
  }
}

void Graph::follow(const Shape& shape, Pattern pattern, std::int64_t /*row*/,
                   Values& values) const {
  const std::int64_t nodes = saturated(std::min(shape.range.size(), Wide{shape.count} + 1));
  const bool mirrored = pattern == Pattern::falling || pattern == Pattern::highest;
  const auto label = [&](std::int64_t node) {
    return mirrored ? shape.range.high - node : shape.range.low + node;
  };
  for (std::int64_t node = 1; node < nodes; ++node) {
    append(values, {label(parent_in(pattern, node, nodes)), label(node)});
  }
  if (pattern != Pattern::lowest || nodes > shape.count) return;
  // A clique, which leaves the other nodes as few edges as it can.
  if (!rules_.connected) values.clear();
  for (std::int64_t node = 1; node < nodes && values.size() < 4 * shape.size(); ++node) {
    for (std::int64_t other = 0; other < node; ++other) append(values, {label(other), label(node)});
  }
}

void Graph::reshape(const Shape& before, const Shape& after, const Splice& splice,
                    Values& values) const {
  const Wide loss = before.range.size() - after.range.size();
  if (loss > 0) {
    const Wide first = before.range.low + splice.start(before.range.size(), after.range.size());
    const Range lost{saturated(first), saturated(first + loss - 1)};
    if (rules_.connected) contract(before.range, lost, values);
    std::vector<bool> dropped = find_surplus(values, rules_.directed);
    for (std::size_t at = 0; at < values.size(); ++at) {
      if (lost.holds(values[at])) dropped[at / 2] = true;
      if (values[at] > lost.high) values[at] = saturated(values[at] - loss);
    }
    return drop_edges(values, dropped);
  }
  if (after.count < before.count) {
    // At the end, they are the first that fit() drops, unless they hold the graph together.
    const auto first = values.begin() + 2 * splice.start(before.count, after.count);
    std::rotate(first, first + 2 * (before.count - after.count), values.end());
  } else if (splice.random != nullptr) {
    // Each new node gets an edge first.
    for (Wide node = Wide{before.range.high} + 1; values.size() < 2 * after.size(); ++node) {
      const bool is_new = node > after.range.low && node <= after.range.high;
      const std::int64_t to = is_new ? saturated(node) : draw(*splice.random, after.range);
      const Range others{after.range.low, is_new ? to - 1 : after.range.high};
      append(values, {draw(*splice.random, others), to});
    }
  }
}

void Graph::mutate(const Shape& shape, RandomStream& random, Values& values) const {
  const std::size_t end = random.below(values.size());
  const std::size_t other = random.below(values.size());
  const std::uint64_t way = random.below(8);
  if (way == 0) {
    std::swap(values[end], values[end ^ 1U]);
  } else if (way == 1) {
    std::swap(values[end], values[other]);
    if (end / 2 != other / 2) std::swap(values[end ^ 1U], values[other ^ 1U]);
  } else if (way == 2) {
    const std::int64_t one = values[end];
    const std::int64_t two = draw(random, shape.range);
    for (std::int64_t& node : values) node = node == one ? two : node == two ? one : node;
  } else {
    // One end moves: to any node, or to a well-connected one.
    values[end] = values[end ^ 1U];
    Components rest = components_of(rules_.connected ? shape.range : Range{1, 0},
                                    rules_.connected ? values : Values{});
    for (int attempt = 0; attempt < 32; ++attempt) {
      values[end] = way == 3 ? values[random.below(values.size())] : draw(random, shape.range);
      if (rest.is_one() || rest.join(values[end], values[end ^ 1U])) return;
    }
  }
}

}  // namespace stepcheck::spec
