#include "properties/spec/lookahead.hpp"

namespace stepcheck::spec {

bool Lookahead::may_pass(std::size_t first, std::size_t end) {
  for (std::size_t at = first; at < end; at = program_[at].next) {
    const Statement& statement = program_[at];
    const Range count = bounds(*statement.count, names);
    bool passes = count != Range{0, 0};
    if (statement.kind == Statement::Kind::repeat) {
      if (count.low > 0 && !may_pass(at + 1, statement.next)) return false;
      passes = count.high >= 0;
    } else if (statement.kind == Statement::Kind::item) {
      Range low = bounds(*statement.low, names);
      Range high = bounds(*statement.high, names);
      if (k < unbounded && statement.item->scales()) {
        low.low = std::max(low.low, std::min(-saturated(k), high.low));
        high.high = std::min(high.high, std::max(saturated(k), low.high));
      }
      const Range sum = statement.sum ? bounds(*statement.sum, names) : Range{};
      const Range per_line = statement.per_line ? bounds(*statement.per_line, names) : Range{};
      names[at] = {low.low, high.high};
      passes =
          statement.item->possible({count.low, {low.low, high.low}, sum.low, per_line.low},
                                   {count.high, {low.high, high.high}, sum.high, per_line.high});
    }
    if (!passes) {
      obstacle = at;
      return false;
    }
  }
  return true;
}

bool Lookahead::is_open(std::size_t at, Range range) {
  effort -= step_cost();
  names[at] = range;
  return !range.empty() && may_pass(at + 1, program_[at].block_end);
}

Range Lookahead::narrowed(std::size_t at, Range range) {
  if (!is_open(at, range)) return {1, 0};
  for (std::size_t later = at + 1; later < program_[at].block_end; later = program_[later].next) {
    const Term& condition = *program_[later].count;
    if (program_[later].kind != Statement::Kind::require || condition.op < Operator::less) continue;
    narrow(condition, {1, 1}, at, names);
    if (!names[at].empty()) continue;
    obstacle = later;
    break;
  }
  return names[at];
}

std::optional<std::int64_t> Lookahead::bisect(std::size_t at, Range range, bool rising,
                                              std::int64_t floor) {
  if (effort <= floor || !is_open(at, range)) return std::nullopt;
  if (range.low == range.high) return range.low;
  const std::int64_t middle = saturated(range.low + (range.size() - 1) / 2);
  const Range lower{range.low, middle};
  const Range upper{middle + 1, range.high};
  const auto found = bisect(at, rising ? lower : upper, rising, floor);
  return found ? found : bisect(at, rising ? upper : lower, rising, floor);
}

std::optional<std::int64_t> Lookahead::first_open(std::size_t at, Range range, bool rising,
                                                  std::int64_t steps_max) {
  const std::int64_t floor = saturated(std::max<Wide>(0, effort - Wide{steps_max} * step_cost()));
  // In stretches that double, since the next open value is mostly near.
  for (Wide reach = 0; !range.empty() && effort > floor; reach = 2 * reach + 1) {
    const Range stretch = range.around(rising ? range.low : range.high, reach);
    if (const auto found = bisect(at, stretch, rising, floor)) return found;
    if (stretch == range) break;
    range = rising ? Range{stretch.high + 1, range.high} : Range{range.low, stretch.low - 1};
    if (reach == 1 && !is_open(at, range)) break;
  }
  return std::nullopt;
}

std::optional<std::int64_t> Lookahead::nearest_open(std::size_t at, Range range,
                                                    std::int64_t wanted) {
  if (range.holds(wanted) && is_open(at, {wanted, wanted})) return wanted;
  range = narrowed(at, range);
  if (range.empty()) return std::nullopt;
  wanted = range.nearest(wanted);
  const auto below = first_open(at, {range.low, wanted}, false);
  const auto above = first_open(at, {wanted, range.high}, true);
  if (!below || !above) return below ? below : above;
  return Wide{wanted} - *below <= Wide{*above} - wanted ? below : above;
}

}  // namespace stepcheck::spec
