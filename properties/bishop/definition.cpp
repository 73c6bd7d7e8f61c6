#include "properties/bishop/definition.hpp"

#include "properties/bishop/checker.hpp"
#include "properties/bishop/parts.hpp"
#include "properties/core/hash.hpp"
#include "properties/core/plan_hash.hpp"
#include "solvers/bishop/solvers.hpp"

namespace stepcheck::bishop {
namespace {

std::uint64_t hash_input(const Starts& starts) {
  std::uint64_t hash = 0;
  for (const Square start : starts) hash = hash_words(hash, start.row, start.column);
  return hash;
}

std::uint32_t hash_plan(const Routes& routes) {
  std::uint32_t hash = plan_hash_start;
  for (const Route& route : routes) hash = fold_places(hash, route);
  return hash;
}

Place start_place(const Starts& starts) { return {starts.front().row, starts.front().column}; }

}  // namespace

Definition<Types> definition() {
  return {
      .description = {.name = "bishop",
                      .summary = "pass over every black square of a chessboard (CodeChef ADASHOP2)",
                      .limit = limit,
                      .best_solver = "shortest",
                      .grid = board,
                      .partial_score = PartialScore{99, 100, "the start (1, 1)", "2\n1 1\n1 1\n"}},
      .solvers = solvers(),
      .canaries = canaries(),
      .domains = domains(),
      .check = check,
      .read_input = read_input,
      .write_input = write_input,
      .read_plan = read_plan,
      .write_plan = write_plan,
      .hash_input = hash_input,
      .hash_plan = hash_plan,
      .simpler_inputs = simpler_inputs,
      .explain = explain,
      .start_place = start_place,
  };
}

}  // namespace stepcheck::bishop
