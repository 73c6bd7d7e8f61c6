#include "properties/core/hash.hpp"
#include "properties/pacman/parts.hpp"

namespace stepcheck::pacman {

Description description() {
  return {.name = "pacman",
          .summary = "visit every cell of a 10 x 10 grid (Baekjoon 20246)",
          .limit = limit,
          .best_solver = "cycle",
          .grid = Grid{.first = 0, .side = side}};
}

std::uint64_t hash_input(const Cell& input) { return hash_words(input.row, input.column); }

std::uint32_t hash_plan(const Walk& plan) { return fold_places(plan_hash_start, plan); }

Place start_place(const Cell& input) { return {input.row, input.column}; }

}  // namespace stepcheck::pacman
