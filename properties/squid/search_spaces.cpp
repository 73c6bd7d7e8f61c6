// Grows a chain of rounds backwards from an empty bucket, at a fixed total, until it reaches a
// legal input. A round has many pours only if a bucket after it holds a high power of two, so each
// undone round takes the quotients that put such a power in b or c, for the round before it.
#include "properties/squid/parts.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>

#include "properties/squid/undo_round.hpp"
#include "solvers/squid/problem.hpp"

namespace stepcheck::squid {
namespace {

// A larger total allows longer chains, but near 3 x 10^9 hardly any state is a legal input.
constexpr std::int64_t total_min = litres_max / 10 * 25;
constexpr std::int64_t total_max = litres_max / 10 * 29;

// Rounds this short are near the chain's end, where any quotient might give a legal input.
constexpr int short_round_pours_max = 4;

constexpr std::int64_t logarithm_unit = 256;
constexpr std::int64_t score_per_pour = 8 * logarithm_unit * logarithm_unit;

// The base-2 logarithm in 256ths, on straight lines between the powers of two.
std::int64_t logarithm(std::int64_t value) {
  const int whole = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(value))) - 1;
  return (whole - 1) * logarithm_unit + ((value * logarithm_unit) >> whole);
}

// Modulo 2^64. An odd number is its own inverse to 3 bits, and each Newton step doubles them.
std::uint64_t inverse(std::uint64_t odd) {
  std::uint64_t result = odd;
  for (int step = 0; step < 5; ++step) result *= 2 - odd * result;
  return result;
}

Buckets buckets_of(const SearchState& state) {
  return {static_cast<std::int64_t>(state.words[0]), static_cast<std::int64_t>(state.words[1]),
          static_cast<std::int64_t>(state.words[2])};
}

// Calls `visit` with each round that could have left the smallest bucket as its remainder.
template <Rounding Method, class Visit>
void for_each_round_before(const Buckets& sorted, Visit visit) {
  for (const std::int64_t doubled : {sorted[1], sorted[2]}) {
    if (const auto round = undo_round(Method, sorted[0], doubled)) visit(*round);
    if (sorted[0] == 0) continue;
    if (const auto round = undo_round(Method, -sorted[0], doubled)) visit(*round);
  }
}

// The quotient moves b and c by multiples of a, so it cannot change them modulo a's power of two.
bool can_be_cancelled(std::int64_t amount, const UndoneRound& round) {
  return (amount & ((round.smallest & -round.smallest) - 1)) == 0;
}

// The pours expected from this round and all before it, in units of score. With room for n more
// doublings of a, a round has about n pours, so those before it add up to a multiple of n^2 / 2.
template <Rounding Method>
std::int64_t promise(const UndoneRound& round, std::int64_t total) {
  const bool dead_end = round.pours > short_round_pours_max &&
                        !can_be_cancelled(round.excess, round) &&
                        !can_be_cancelled(total - round.excess, round);
  if (dead_end) return 0;
  // As measured on good chains.
  constexpr std::int64_t quarter_rounds_per_doubling = Method == Rounding::down ? 9 : 4;
  const std::int64_t room = logarithm(total) - logarithm(round.smallest);
  return round.pours * score_per_pour + quarter_rounds_per_doubling * room * room;
}

template <Rounding Method>
SearchState make_state(const Buckets& sorted, std::int64_t pours) {
  const std::int64_t total = sorted[0] + sorted[1] + sorted[2];
  std::int64_t promise_most = 0;
  for_each_round_before<Method>(sorted, [&](const UndoneRound& round) {
    promise_most = std::max(promise_most, promise<Method>(round, total));
  });
  return {.words = {static_cast<std::uint64_t>(sorted[0]), static_cast<std::uint64_t>(sorted[1]),
                    static_cast<std::uint64_t>(sorted[2]), 0},
          .score = pours * score_per_pour + promise_most,
          .steps_expected = static_cast<std::uint64_t>(pours)};
}

// Calls `visit` with the few quotients for which q a - target holds the highest powers of two.
template <class Visit>
void for_each_quotient_near(std::int64_t target, const UndoneRound& round,
                            std::int64_t quotient_max, Visit visit) {
  if (!can_be_cancelled(target, round)) return;
  const auto smallest = static_cast<std::uint64_t>(round.smallest);
  const auto first = static_cast<std::uint64_t>(round.quotient_min());
  const auto last = static_cast<std::uint64_t>(quotient_max);
  const int twos = std::countr_zero(smallest);
  const std::uint64_t exact =
      static_cast<std::uint64_t>(target >> twos) * inverse(smallest >> twos);
  // Each two in a is a bit that the quotient need not match, which doubles the good quotients.
  const std::uint64_t stride =
      std::max<std::uint64_t>(1, std::bit_floor(last - first) >> std::min(twos, 3));
  for (auto quotient = first + ((exact - first) & (stride - 1)); quotient <= last;
       quotient += stride) {
    visit(static_cast<std::int64_t>(quotient));
  }
}

template <Rounding Method>
void expand(const SearchState& state, RandomStream& /*random*/,
            std::vector<SearchState>& children) {
  const Buckets sorted = buckets_of(state);
  const std::int64_t total = sorted[0] + sorted[1] + sorted[2];
  for_each_round_before<Method>(sorted, [&](const UndoneRound& round) {
    const std::int64_t pours = static_cast<std::int64_t>(state.steps_expected) + round.pours;
    const auto add = [&](std::int64_t quotient) {
      const std::int64_t middle = round.middle(quotient);
      children.push_back(
          make_state<Method>({round.smallest, middle, total - round.smallest - middle}, pours));
    };
    const std::int64_t last = round.quotient_max(total);
    if (last < round.quotient_min()) return;
    if (round.pours <= short_round_pours_max) {
      for (auto quotient = round.quotient_min(); quotient <= last; ++quotient) add(quotient);
      return;
    }
    // q a at these would make b or c zero, or b + 2 a or c + 2 a, which rounding up needs.
    const std::int64_t zeroing_middle = -round.excess;
    const std::int64_t zeroing_largest = total - round.smallest - round.excess;
    for_each_quotient_near(zeroing_middle, round, last, add);
    for_each_quotient_near(zeroing_largest, round, last, add);
    if constexpr (Method == Rounding::to_nearest) {
      for_each_quotient_near(zeroing_middle - 2 * round.smallest, round, last, add);
      for_each_quotient_near(zeroing_largest + 2 * round.smallest, round, last, add);
    }
  });
}

// The end of a last round that doubled a single litre. The total is odd: with an even one, every
// even a is a dead end.
template <Rounding Method>
SearchState start(RandomStream& random) {
  const std::int64_t total = random.between(total_min, total_max) | 1;
  const auto power = static_cast<std::int64_t>(std::bit_floor(static_cast<std::uint64_t>(total)));
  const std::int64_t doubled = power >> random.below(2);
  return make_state<Method>(
      {0, std::min(doubled, total - doubled), std::max(doubled, total - doubled)}, 0);
}

std::optional<std::string> as_input(const SearchState& state) {
  const Buckets sorted = buckets_of(state);
  if (sorted[0] < 1 || sorted[2] > litres_max) return std::nullopt;
  return write_input(sorted);
}

}  // namespace

std::vector<SearchSpace> search_spaces() {
  return {{"floor", start<Rounding::down>, expand<Rounding::down>, as_input},
          {"nearest", start<Rounding::to_nearest>, expand<Rounding::to_nearest>, as_input}};
}

}  // namespace stepcheck::squid
