#include "properties/squid/proof/breaks.hpp"

#include "properties/squid/proof/mutants.hpp"
#include "solvers/squid/overflowing_round.hpp"
#include "solvers/squid/round.hpp"

namespace stepcheck::squid::proof {

Method nearest_method() {
  return {numbered, play_round<Rounding::to_nearest>, numbered, play_round<Rounding::to_nearest>};
}

std::vector<Break> breaks() {
  const Method floor{numbered, play_round<Rounding::down>, numbered, play_round<Rounding::down>};
  const Method overflow{numbered, faulty::play_overflowing_round, numbered,
                        faulty::play_overflowing_round};
  std::vector<Break> all{
      {"floor", Obligation::smallest_shrinks, floor},
      {"overflow", Obligation::keeps_true_state, overflow},
      // The right code, but claims that would give a lower bound.
      {"claims_a_third", Obligation::smallest_shrinks, nearest_method(), {.shrinkage = 3}},
      {"claims_shorter_rounds", Obligation::round_is_short, nearest_method(), {.room = INT32_MAX}},
  };
  for (const Break& mutant : mutants()) all.push_back(mutant);
  return all;
}

}  // namespace stepcheck::squid::proof
