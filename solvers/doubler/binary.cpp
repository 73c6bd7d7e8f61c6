// Spells out the target's binary digits. Up to 10^6, that is at most 19 doublings and 18 additions.
#include <bit>

#include "solvers/doubler/solvers.hpp"

namespace stepcheck::doubler {
namespace {

Claim spell(const std::int64_t& target, Presses& presses) {
  const auto digits = static_cast<std::uint64_t>(target);
  for (std::uint64_t digit = std::bit_floor(digits) / 2; digit != 0; digit /= 2) {
    presses.add(double_key);
    if ((digits & digit) != 0) presses.add(add_key);
  }
  return Claim::none;
}

}  // namespace

Solver<Types> binary_solver() {
  return {.info = {.name = "binary", .summary = "spells the binary digits", .bound = 37},
          .solve = spell};
}

}  // namespace stepcheck::doubler
