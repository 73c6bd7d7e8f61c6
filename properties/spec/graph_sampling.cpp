// Makes graphs at random, and in patterns.
#include "properties/core/hash.hpp"
#include "properties/spec/graph.hpp"
#include "properties/spec/numbers.hpp"
#include "properties/spec/tree_shapes.hpp"

namespace stepcheck::spec {
namespace {

void turn_at_random(RandomStream& random, Values& ends) {
  for (std::size_t at = 0; at < ends.size(); at += 2) {
    if (one_in(random, 2)) std::swap(ends[at], ends[at + 1]);
  }
}

// Turns each edge to follow one random order of the nodes.
void turn_one_way(RandomStream& random, Values& ends) {
  const auto rank = [salt = random.next()](std::int64_t node) {
    return std::pair{hash_words(salt, node), node};
  };
  for (std::size_t at = 0; at < ends.size(); at += 2) {
    if (rank(ends[at]) > rank(ends[at + 1])) std::swap(ends[at], ends[at + 1]);
  }
}

// A tree, and then edges between nodes that came near each other in its making.
Values draw_one_piece(RandomStream& random, std::int64_t nodes, std::int64_t edges) {
  Values ends;
  std::int64_t child = 0;
  for (const std::int64_t parent : draw_parents(random, nodes)) append(ends, {parent, ++child});
  const std::int64_t reach = one_in(random, 2) ? nodes : draw(random, {2, nodes + 1}, Scale::log);
  for (std::int64_t spare = 2 * (edges - child); spare > 0; --spare) {
    const std::int64_t from = draw(random, {0, nodes - 1});
    append(ends, {from, draw(random, Range{from, nodes - 1}.around(from, reach))});
  }
  return ends;
}

// Paths that lie apart. As far as the edges go, they are closed to cycles, and then get chords.
Values draw_many_pieces(RandomStream& random, std::int64_t nodes, std::int64_t edges) {
  const std::int64_t most = draw(random, {3, std::max<std::int64_t>(nodes - 1, 3)}, Scale::log);
  std::vector<Range> pieces;
  Values ends;
  for (std::int64_t first = 0; first < nodes; first = pieces.back().high + 1) {
    pieces.push_back({first, std::min(first + draw(random, {most / 2, most}), nodes) - 1});
    for (std::int64_t node = first; node < pieces.back().high; ++node)
      append(ends, {node, node + 1});
  }
  for (const Range piece : pieces) append(ends, {piece.low, piece.high});
  for (std::int64_t spare = 2 * edges - std::ssize(ends); spare > 0; --spare) {
    const Range piece = pieces[random.below(pieces.size())];
    append(ends, {draw(random, piece), draw(random, piece)});
  }
  return ends;
}

}  // namespace

Graph::Edges Graph::draw_edges(const Shape& shape, RandomStream& random, Scale scale) const {
  Edges edges;
  Values& ends = edges.ends;
  if (rules_.connected) ends = draw_tree(random, shape.range, scale);
  if (rules_.directed) turn_at_random(random, ends);
  while (rules_.multi && ends.size() < 2 * shape.size()) {
    const Edge edge{draw(random, shape.range, scale), draw(random, shape.range, scale)};
    if (rules_.has_loops() || edge.first != edge.second) append(ends, edge);
  }
  if (ends.size() < 2 * shape.size()) {
    const Range indices{0, pairs_of(shape.range.size()) - 1};
    for (const std::int64_t index : draw_distinct(random, indices, shape.size())) {
      append(ends, pair_at(shape.range, index));
    }
    if (rules_.connected) fit_edges(shape, edges);
  }
  shuffle(random, ends, 2);
  if (!rules_.directed) turn_at_random(random, ends);
  if (rules_.acyclic) turn_one_way(random, ends);
  return edges;
}

void Graph::sample(const Shape& shape, RandomStream& random, Scale scale, Values& values) const {
  Edges edges = draw_edges(shape, random, scale);
  if (rules_.weighted)
    Numbers{"a weight"}.sample({shape.count, shape.weights}, random, scale, edges.weights);
  values = pack(shape, std::move(edges));
}

Graph::Edges Graph::improvise_edges(const Shape& shape, RandomStream& random) const {
  const std::int64_t nodes = saturated(std::min(shape.range.size(), Wide{shape.count} + 1));
  const bool is_in_pieces = !is_tree(shape) && one_in(random, 3);
  Edges edges{(is_in_pieces ? draw_many_pieces : draw_one_piece)(random, nodes, shape.count)};
  Values& ends = edges.ends;
  const bool is_shuffled = one_in(random, 2);
  const Values labels =
      is_shuffled ? draw_distinct(random, shape.range, static_cast<std::size_t>(nodes)) : Values{};
  const bool is_mirrored = one_in(random, 3);
  for (std::int64_t& end : ends) {
    end = is_shuffled   ? labels[static_cast<std::size_t>(end)]
          : is_mirrored ? shape.range.high - end
                        : shape.range.low + end;
  }
  if (!rules_.acyclic && one_in(random, 2)) turn_at_random(random, ends);
  if (!is_tree(shape)) fit_edges(shape, edges);
  if (one_in(random, 2)) shuffle(random, ends, 2);
  return edges;
}

void Graph::improvise(const Shape& shape, RandomStream& random, Taste& taste,
                      Values& values) const {
  Edges edges = shape.count == 0 || one_in(random, 3) ? draw_edges(shape, random, Scale::uniform)
                                                      : improvise_edges(shape, random);
  if (rules_.weighted) taste.fill(random, shape.weights, shape.size(), edges.weights);
  values = pack(shape, std::move(edges));
}

void Graph::follow(const Shape& shape, Pattern pattern, std::int64_t row, Values& values) const {
  Edges edges;
  Values& ends = edges.ends;
  const std::int64_t nodes = saturated(std::min(shape.range.size(), Wide{shape.count} + 1));
  const bool mirrored = pattern == Pattern::falling || pattern == Pattern::highest;
  const auto label = [&](std::int64_t node) {
    return mirrored ? shape.range.high - node : shape.range.low + node;
  };
  for (std::int64_t node = 1; node < nodes; ++node) {
    append(ends, {label(parent_in(pattern, node, nodes)), label(node)});
  }
  if (pattern == Pattern::lowest && nodes <= shape.count) {
    // A clique, which leaves the other nodes as few edges as it can.
    if (!rules_.connected) ends.clear();
    for (std::int64_t node = 1; node < nodes && ends.size() < 4 * shape.size(); ++node) {
      for (std::int64_t other = 0; other < node; ++other) append(ends, {label(other), label(node)});
    }
  }
  if (rules_.multi && (pattern == Pattern::highest || pattern == Pattern::spike) &&
      shape.count > 0) {
    // What the tree leaves goes to one loop, or to one edge again and again.
    const bool loops = rules_.has_loops() && (pattern == Pattern::spike || nodes == 1);
    while (ends.size() < 2 * shape.size()) append(ends, {label(0), label(loops ? 0 : 1)});
  }
  if (rules_.weighted) {
    fit_edges(shape, edges);
    Numbers{"a weight"}.follow({shape.count, shape.weights}, pattern, row, edges.weights);
  }
  values = pack(shape, std::move(edges));
}

}  // namespace stepcheck::spec
