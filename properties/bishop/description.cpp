#include "properties/bishop/parts.hpp"
#include "properties/core/hash.hpp"

namespace stepcheck::bishop {

Description description() {
  return {.name = "bishop",
          .summary = "pass over every black square of a chessboard (CodeChef ADASHOP2)",
          .limit = limit,
          .best_solver = "shortest",
          .grid = Grid{.first = 1, .side = side, .checkered = true},
          .partial_score = PartialScore{99, 100, "the start (1, 1)", "2\n1 1\n1 1\n"}};
}

std::uint64_t hash_input(const Starts& input) {
  std::uint64_t hash = 0;
  for (const Square start : input) hash = hash_words(hash, start.row, start.column);
  return hash;
}

std::uint32_t hash_plan(const Routes& plan) {
  std::uint32_t hash = plan_hash_start;
  for (const Route& route : plan) hash = fold_places(hash, route);
  return hash;
}

Place start_place(const Starts& input) { return {input.front().row, input.front().column}; }

}  // namespace stepcheck::bishop
