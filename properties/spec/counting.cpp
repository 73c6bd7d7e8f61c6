#include "properties/spec/counting.hpp"

namespace stepcheck::spec {

Count Counter::count(std::size_t first, std::size_t end, Count at_most) {
  Count product = 1;
  for (std::size_t at = first; at < end; at = program_[at].next) {
    const Statement& statement = program_[at];
    Count ways = 0;
    if (statement.kind == Statement::Kind::item) {
      const Shape shape = small_shape(*statement.item, statement.shape(ahead_.names), k_);
      if (statement.item->possible(shape, shape)) {
        if (statement.is_used) return times(product, sum_over(at, shape.range, at_most / product));
        ways = statement.item->count(shape, at_most / product);
      }
    } else if (const std::int64_t value = evaluate(*statement.count, ahead_.names);
               statement.kind == Statement::Kind::require) {
      ways = value != 0;
    } else if (value > 0) {
      ways = raised(count(at + 1, statement.next, at_most / product), value);
      if (ways == 0) return 0;
    } else {
      ways = value == 0;
    }
    if (ways == 0) {
      ahead_.obstacle = at;
      return 0;
    }
    product = times(product, ways);
  }
  // A search that finds inputs may go on.
  if (rewards_left_-- > 0 && ahead_.effort > 0) ahead_.effort += 16;
  return product;
}

Count Counter::sum_over(std::size_t at, Range range, Count at_most) {
  Count sum = 0;
  range = ahead_.narrowed(at, range);
  while (sum <= at_most) {
    const std::optional<std::int64_t> value = ahead_.first_open(at, range, true, int_max);
    if (!value) return ahead_.effort > 0 ? sum : countless;
    ahead_.names[at] = {*value, *value};
    sum += count(at + 1, program_[at].block_end, at_most - sum);
    if (*value == range.high) break;
    range.low = *value + 1;
  }
  return capped(sum);
}

std::optional<Count> count_small(const Program& program, std::uint64_t k, Count at_most) {
  Lookahead ahead{program};
  const Count count = Counter{program, ahead, k}.count(0, program.size(), at_most);
  return count <= at_most ? std::optional{count} : std::nullopt;
}

SmallSize largest_small(const Program& program, Count at_most) {
  SmallSize fits;
  SmallSize before;
  std::uint64_t beyond = 0;
  int hard_counts = 0;
  const auto attempt = [&](std::uint64_t k) {
    Lookahead ahead{program};
    const Count count = Counter{program, ahead, k}.count(0, program.size(), at_most);
    hard_counts += ahead.effort < Lookahead::effort_at_first / 2;
    if (count > at_most) {
      beyond = k;
    } else {
      before = fits;
      fits = {k, count};
    }
  };
  attempt(1);
  if (fits.k == 0) return fits;
  // A count takes time in step with its size, so a guess along the last two saves the most where
  // they grow in step with K. Plain doubling and halving take every other turn.
  for (bool guess = false; fits.k < unbounded && beyond != fits.k + 1 && hard_counts < 4;
       guess = !guess) {
    const std::uint64_t most = beyond == 0 ? unbounded : beyond - 1;
    Wide k = beyond == 0 ? Wide{fits.k} * 2 : fits.k + (beyond - fits.k) / 2;
    if (fits.count > before.count && (guess || fits.count == at_most)) {
      k = fits.k + Wide{at_most - fits.count} * (fits.k - before.k) / (fits.count - before.count);
    } else if (beyond == 0 && fits.count > 0 && fits.count == before.count) {
      k = Wide{fits.k} * std::min<std::uint64_t>(fits.k + 1, std::uint64_t{1} << 32U);
    }
    attempt(static_cast<std::uint64_t>(std::clamp<Wide>(k, fits.k + 1, most)));
  }
  return fits;
}

}  // namespace stepcheck::spec
