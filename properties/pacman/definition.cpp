#include "properties/pacman/definition.hpp"

#include "properties/core/hash.hpp"
#include "properties/core/plan_hash.hpp"
#include "properties/pacman/checker.hpp"
#include "properties/pacman/parts.hpp"
#include "solvers/pacman/solvers.hpp"

namespace stepcheck::pacman {

Definition<Types> definition() {
  return {
      .description = {.name = "pacman",
                      .summary = "visit every cell of a 10 x 10 grid (Baekjoon 20246)",
                      .limit = limit,
                      .best_solver = "cycle",
                      .grid = board},
      .solvers = solvers(),
      .canaries = canaries(),
      .domains = domains(),
      .check = check,
      .read_input = read_input,
      .write_input = write_input,
      .read_plan = read_plan,
      .write_plan = write_plan,
      .hash_input = [](const Cell& start) { return hash_words(start.row, start.column); },
      .hash_plan = [](const Walk& walk) { return fold_places(plan_hash_start, walk); },
      .simpler_inputs = simpler_inputs,
      .explain = explain,
      .start_place =
          [](const Cell& start) {
            return Place{start.row, start.column};
          },
  };
}

}  // namespace stepcheck::pacman
