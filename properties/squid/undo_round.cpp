#include "properties/squid/undo_round.hpp"

#include <algorithm>
#include <bit>

namespace stepcheck::squid {
namespace {

// The least a for which the method would leave this excess. Ties round down.
std::int64_t smallest_min(Rounding method, std::int64_t excess) {
  if (method == Rounding::down) return excess + 1;
  return excess > 0 ? 2 * excess : 1 - 2 * excess;
}

}  // namespace

std::int64_t UndoneRound::quotient_max(std::int64_t total) const {
  const std::int64_t middle_max = (total - smallest) / 2;
  return std::min(2 * quotient_min() - 1, (middle_max - excess) / smallest);
}

std::optional<UndoneRound> undo_round(Rounding method, std::int64_t excess, std::int64_t doubled) {
  const bool rounded_up = excess < 0;
  if (rounded_up && method == Rounding::down) return std::nullopt;
  const std::int64_t multiple = rounded_up ? doubled - 2 * excess : doubled;
  const std::int64_t least = smallest_min(method, excess);
  if (multiple < least) return std::nullopt;

  int pours = std::countr_zero(static_cast<std::uint64_t>(multiple));
  while ((multiple >> pours) < least) --pours;
  // As b >= a, rounding up gives a quotient of at least 2.
  if (pours < (rounded_up ? 2 : 1)) return std::nullopt;
  return UndoneRound{.smallest = multiple >> pours, .excess = excess, .pours = pours};
}

}  // namespace stepcheck::squid
