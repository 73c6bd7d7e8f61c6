#include "solvers/squid/faulty.hpp"

#include <algorithm>

#include "solvers/squid/nearest_batch.hpp"
#include "solvers/squid/overflowing_round.hpp"
#include "solvers/squid/round.hpp"
#include "solvers/squid/transfer.hpp"

namespace stepcheck::squid::faulty {
namespace {

constexpr auto solve_rightly = solve_by_rounds<Rounding::to_nearest>;

// Pours the fuller of two buckets into the other.
void pour_between(Buckets& buckets, std::size_t one, std::size_t other, Plan& plan) {
  const Transfer transfer = from_the_fuller(buckets, {one, other});
  buckets = buckets_after(buckets, transfer);
  plan.add(as_pour(transfer));
}

// A pour between unequal buckets empties none. Returns false if all three are equal.
bool waste_a_pour(Buckets& buckets, Plan& plan) {
  const auto [low, high] = std::minmax_element(buckets.begin(), buckets.end());
  if (*low == *high) return false;
  pour_between(buckets, static_cast<std::size_t>(low - buckets.begin()),
               static_cast<std::size_t>(high - buckets.begin()), plan);
  return true;
}

}  // namespace

Claim round_down(const Buckets& buckets, Plan& plan) {
  return solve_by_rounds<Rounding::down>(buckets, plan);
}

Claim overflow(const Buckets& buckets, Plan& plan) {
  auto believed = numbered(buckets);
  while (play_overflowing_round(believed, plan)) {
  }
  return Claim::none;
}

Claim pour_backwards(const Buckets& buckets, Plan& plan) {
  Plan right;
  solve_rightly(buckets, right);
  for (const auto [from, into] : right) plan.add({into, from});
  return Claim::none;
}

void pour_backwards_batch(std::span<const Buckets> inputs, PlanBatch& plans) {
  solve_nearest_batch(inputs, plans);
  for (PlanBatch::Row& row : plans.rows) {
    row.from_2.swap(row.into_2);
    row.from_3.swap(row.into_3);
  }
}

Claim pour_on(const Buckets& buckets, Plan& plan) {
  solve_rightly(buckets, plan);
  plan.add({plan.back().into, plan.back().from});
  return Claim::none;
}

Claim stop_short(const Buckets& buckets, Plan& plan) {
  solve_rightly(buckets, plan);
  plan.remove_last();
  return Claim::none;
}

void stop_short_batch(std::span<const Buckets> inputs, PlanBatch& plans) {
  solve_nearest_batch(inputs, plans);
  for (std::size_t column = 0; column < inputs.size(); ++column) --plans.lengths[column];
}

// Wastes pours until finishing rightly would make exactly one too many, or else until past that.
Claim take_one_pour_too_many(const Buckets& buckets, Plan& plan) {
  Buckets now = buckets;
  Plan finish;
  while (plan.size() + finish.size() != step_limit + 1 && plan.size() <= step_limit &&
         waste_a_pour(now, plan)) {
    if (plan.size() + nearest_pours_max <= step_limit) continue;
    finish.clear();
    solve_rightly(now, finish);
  }
  return solve_rightly(now, plan);
}

Claim never_stop(const Buckets& buckets, Plan& plan) {
  Buckets now = buckets;
  while (waste_a_pour(now, plan)) {
  }
  return solve_rightly(now, plan);
}

}  // namespace stepcheck::squid::faulty
