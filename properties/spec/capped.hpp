// The domain `capped`, after Groce and others' swarm testing: each case first draws caps on its
// sizes and a taste for each item, and then an input within them.
#pragma once

#include "properties/spec/program.hpp"

namespace stepcheck::spec {

// An input of level L has lists of about 2^(L / 8) entries in all.
using Level = std::uint64_t;
inline constexpr Level level_max = 8 * std::uint64_t{40};

Level draw_level(RandomStream& random, std::uint64_t index);

class Caps {
 public:
  // The program must outlive it. Throws SpecError if it finds no input.
  explicit Caps(const Program& program);

  [[nodiscard]] std::string input(RandomStream& random, Level level, std::uint64_t bytes_max) const;
  // Under draw_level().
  [[nodiscard]] std::uint64_t mean_bytes(std::uint64_t bytes_max) const;

 private:
  class Capping;

  void add_products(std::size_t first, std::size_t end, const std::vector<std::size_t>& outer);

  const Program& program_;
  // For each item, the sizes whose product is its length in all. They share a level.
  std::vector<std::vector<std::size_t>> products_;
  // Whether a size bounds the statement's values, as it does a place in a list.
  std::vector<bool> is_place_;
  // Whether a size must be at least this number, which therefore gets a cap too.
  std::vector<bool> is_floor_;
  // For the number that counts a graph's edges, the earlier one that counts its nodes.
  std::vector<std::optional<std::size_t>> nodes_for_;
  bool has_conditions_ = false;
  std::size_t least_bytes_ = text_bytes_max;
};

}  // namespace stepcheck::spec
