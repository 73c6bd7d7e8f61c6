#include "properties/squid/parts.hpp"

namespace stepcheck::squid {

Description description() {
  return {.name = "squid",
          .summary = "empty one of three buckets (Baekjoon 23575)",
          .limit = limit,
          .best_solver = "shortest"};
}

std::uint64_t hash_input(const Buckets& input) { return hash_object(input); }

}  // namespace stepcheck::squid
