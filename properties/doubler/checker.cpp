#include "properties/doubler/checker.hpp"

#include <fmt/core.h>

namespace stepcheck::doubler {

Verdict check(const Types::Input& target, const Presses& presses) {
  const VerdictBuilder verdicts{limit, presses.size()};
  std::int64_t shown = 1;
  for (std::size_t step = 0; step < presses.size(); ++step) {
    const std::int64_t key = presses[step];
    if (key != add_key && key != double_key)
      return verdicts.bad_move(Kind::illegal_move, step, "no such key");
    shown = key == add_key ? shown + 1 : 2 * shown;
    if (shown > target) return verdicts.bad_move(Kind::illegal_move, step, "it passes the target");
  }
  if (presses.cut_off()) return verdicts.cut_off();
  if (shown < target)
    return verdicts.failure(Kind::goal_not_reached, fmt::format("it ends at {}", shown));
  return verdicts.within_limit();
}

}  // namespace stepcheck::doubler
