#include "properties/rigged/parts.hpp"

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>

#include "properties/core/canary.hpp"
#include "solvers/squid/nearest_batch.hpp"
#include "solvers/squid/round.hpp"
#include "solvers/squid/solvers.hpp"

namespace stepcheck::rigged {
namespace {

using squid::Buckets;
using squid::Plan;
using squid::PlanBatch;

// In `small`, the first such input is 7 20 30, at index 4,691.
bool is_trap(const Buckets& buckets) {
  return buckets[0] >= 7 && buckets[1] >= 20 && buckets[2] >= 30;
}

void crash() { std::raise(SIGSEGV); }
void exit_quietly() { std::exit(0); }
void exit_at_once() { _exit(0); }
void be_killed() { std::raise(SIGKILL); }
void hang() {
  while (true) pause();
}

int recurse(const volatile int& depth) {
  const volatile int deeper = depth + 1;
  return deeper < 0 ? 0 : recurse(deeper) + deeper;
}
void overflow_the_stack() {
  const int depth = 0;
  recurse(depth);
}

template <void (*Misbehave)()>
Claim solve_or(const Buckets& buckets, Plan& plan) {
  if (is_trap(buckets)) Misbehave();
  return squid::solve_by_rounds<squid::Rounding::to_nearest>(buckets, plan);
}

void behave() {}

void crash_on_vectors(std::span<const Buckets> inputs, PlanBatch& plans) {
  if (std::ranges::any_of(inputs, is_trap)) crash();
  squid::solve_nearest_batch(inputs, plans);
}

// Right, but not the plan of the vector path.
Claim round_down_on_traps(const Buckets& buckets, Plan& plan) {
  if (!is_trap(buckets)) return solve_or<behave>(buckets, plan);
  return squid::solve_by_rounds<squid::Rounding::down>(buckets, plan);
}

}  // namespace

Definition<squid::Types> definition() {
  Definition<squid::Types> rigged = squid::definition();
  rigged.description.name = "rigged";
  rigged.solvers = {squid::nearest_solver()};
  const CanaryMaker<squid::Types> canary{squid::step_limit, "hard"};
  const auto saboteur = [&](const char* name, auto solve,
                            decltype(rigged.solvers[0].solve_batch) batch = nullptr) {
    Canary<squid::Types> made = canary(name, Kind::runtime_error, solve, "sabotage");
    made.solver.solve_batch = batch;
    // The first cases of `small` hold no trap, so as canaries they all survive.
    made.expected.domain = "small";
    return made;
  };
  rigged.canaries = {saboteur("crashes", solve_or<crash>),
                     saboteur("exits", solve_or<exit_quietly>),
                     saboteur("exits-at-once", solve_or<exit_at_once>),
                     saboteur("is-killed", solve_or<be_killed>),
                     saboteur("hangs", solve_or<hang>),
                     saboteur("recurses", solve_or<overflow_the_stack>),
                     saboteur("crashes-on-vectors", solve_or<behave>, crash_on_vectors),
                     saboteur("two-faced", round_down_on_traps, squid::solve_nearest_batch)};
  return rigged;
}

}  // namespace stepcheck::rigged
