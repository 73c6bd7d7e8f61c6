#include "properties/squid/checker.hpp"

#include <fmt/core.h>

namespace stepcheck::squid {
namespace {

bool is_bucket(std::int64_t number) { return number >= 1 && number <= 3; }

[[gnu::cold]] Verdict no_such_pour(const VerdictBuilder& verdicts, std::size_t step, Pour pour) {
  return verdicts.bad_move(
      Kind::illegal_move, step,
      fmt::format("{} into {} names no two different buckets of 1, 2 and 3", pour.from, pour.into));
}

[[gnu::cold]] Verdict too_little(const VerdictBuilder& verdicts, std::size_t step, Pour pour,
                                 std::int64_t source, std::int64_t target) {
  return verdicts.bad_move(Kind::illegal_move, step,
                           fmt::format("bucket {} holds {}, less than the {} in bucket {}",
                                       pour.from, source, target, pour.into));
}

}  // namespace

Verdict check(const Buckets& start, const Plan& plan) {
  const VerdictBuilder verdicts{limit, plan.size()};
  Buckets buckets = start;
  bool any_empty = false;
  for (std::size_t step = 0; step < plan.size(); ++step) {
    const Pour pour = plan[step];
    if (any_empty) {
      return verdicts.bad_move(Kind::continued_after_goal, step, "a bucket is already empty");
    }
    if (!is_bucket(pour.from) || !is_bucket(pour.into) || pour.from == pour.into) {
      return no_such_pour(verdicts, step, pour);
    }
    std::int64_t& source = buckets[static_cast<std::size_t>(pour.from - 1)];
    std::int64_t& target = buckets[static_cast<std::size_t>(pour.into - 1)];
    const std::int64_t amount = target;
    const std::int64_t left = source - amount;
    if (left < 0) return too_little(verdicts, step, pour, source, target);
    source = left;
    target = 2 * amount;
    any_empty = left == 0;
  }
  if (plan.cut_off()) return verdicts.cut_off();
  if (!any_empty) {
    return verdicts.failure(Kind::goal_not_reached,
                            fmt::format("no bucket is empty at the end: they hold {}, {} and {}",
                                        buckets[0], buckets[1], buckets[2]));
  }
  return verdicts.within_limit();
}

}  // namespace stepcheck::squid
