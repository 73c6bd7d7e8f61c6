// Graphs and trees. The values are the edges' ends in pairs, and the range holds the nodes.
#pragma once

#include "properties/spec/item.hpp"

namespace stepcheck::spec {

struct GraphRules {
  // With directions ignored.
  bool connected = false;
  bool directed = false;
};

class Graph : public Item {
 public:
  explicit Graph(GraphRules rules) : rules_(rules) { has_own_lines = true; }

  [[nodiscard]] std::int64_t width() const override { return 2; }
  [[nodiscard]] bool possible(const Shape& least, const Shape& most) const override;
  void read(const Shape& shape, Tokens& tokens, Values& values) const override;
  [[nodiscard]] bool scales() const override { return false; }
  [[nodiscard]] Count count(const Shape& shape, Count at_most) const override;
  bool choose(const Shape& shape, Picker& picker, Values& values) const override;
  void sample(const Shape& shape, RandomStream& random, Scale scale, Values& values) const override;
  // Takes any number of edges, and drops the last that can be spared.
  void fit(const Shape& shape, Values& values) const override;
  void follow(const Shape& shape, Pattern pattern, std::int64_t row, Values& values) const override;
  // May leave too few edges.
  void reshape(const Shape& before, const Shape& after, const Splice& splice,
               Values& values) const override;
  void mutate(const Shape& shape, RandomStream& random, Values& values) const override;

 private:
  [[nodiscard]] bool is_tree(const Shape& shape) const {
    return rules_.connected && !rules_.directed && shape.count == shape.range.size() - 1;
  }

  GraphRules rules_;
};

}  // namespace stepcheck::spec
