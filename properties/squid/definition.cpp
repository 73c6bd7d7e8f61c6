#include "properties/squid/definition.hpp"

#include "properties/core/hash.hpp"
#include "properties/squid/batch_checker.hpp"
#include "properties/squid/checker.hpp"
#include "properties/squid/parts.hpp"
#include "properties/squid/plan_bits.hpp"
#include "properties/squid/search_spaces.hpp"
#include "solvers/squid/solvers.hpp"

namespace stepcheck::squid {

Definition<Types> definition() {
  return {
      .description = {.name = "squid",
                      .summary = "empty one of three buckets (Baekjoon 23575)",
                      .limit = limit,
                      .best_solver = "shortest"},
      .solvers = solvers(),
      .canaries = canaries(),
      .domains = domains(),
      .check = check,
      .read_input = read_input,
      .write_input = write_input,
      .read_plan = read_plan,
      .write_plan = write_plan,
      .hash_input = [](const Buckets& start) { return hash_words(start[0], start[1], start[2]); },
      .hash_plan = hash_plan,
      .simpler_inputs = simpler_inputs,
      .explain = explain,
      .check_batch = check_batch,
      .unpack_plan = unpack_plan,
      .search_spaces = search_spaces(),
  };
}

}  // namespace stepcheck::squid
