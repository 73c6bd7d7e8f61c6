#include "properties/doubler/checker.hpp"

#include <fmt/core.h>

namespace stepcheck::doubler {

std::int64_t after(std::int64_t shown, std::int64_t key) {
  return key == add_key ? shown + 1 : 2 * shown;
}

Verdict check(const Types::Input& target, const Presses& presses) {
  const Ruling ruling{limit, presses.size()};
  std::int64_t shown = 1;
  for (std::size_t step = 0; step < presses.size(); ++step) {
    const std::int64_t key = presses[step];
    if (key != add_key && key != double_key)
      return ruling.bad_move(Kind::illegal_move, step, "no such key");
    shown = after(shown, key);
    if (shown > target) return ruling.bad_move(Kind::illegal_move, step, "it passes the target");
  }
  if (presses.cut_off()) return ruling.cut_off();
  if (shown < target)
    return ruling.failure(Kind::goal_not_reached, fmt::format("it ends at {}", shown));
  return ruling.within_limit();
}

}  // namespace stepcheck::doubler
