#include "properties/squid/search/backward_search.hpp"

#include <functional>
#include <limits>
#include <memory>
#include <numeric>

#include "properties/squid/parts.hpp"
#include "properties/squid/search/chain.hpp"
#include "properties/squid/search/logarithm.hpp"
#include "properties/squid/search/prospects.hpp"

namespace stepcheck::squid {
namespace {

constexpr std::int64_t total_span = chain_total_max - chain_total_min;
// Of the totals that give different rounds before a chain, it tries this many.
constexpr std::int64_t other_totals_max = 16;
constexpr std::int64_t tries_per_total = 3;
// What a bit of the total that is still open is worth. It fades to nothing as a gains these bits.
constexpr std::int64_t pours_per_open_bit = 8;
constexpr std::int64_t open_total_bits_of_a = 12;

// From here a legal input is a round or two away, so rounds that gain little are undone too.
constexpr std::int64_t near_input_litres = 1 << 24;
// Otherwise, only the longest round that the rule might take counts, out of this many.
constexpr int lengths_tried = 3;
// Undoing a long round that scores this far below the best of its chain is seldom worth the time.
constexpr std::int64_t lag_max = 30 * score_per_pour;

// For a rule that knows the round's very number, a start guesses how many rounds there will be.
constexpr std::int64_t rounds_guessed_min = 38;
constexpr std::int64_t rounds_guessed_max = 56;

// A round that might be put before a chain.
struct Extension {
  UndoneRound round;
  // The bucket that it leaves doubled, which pins the longer chain's total to a coarser step.
  std::int64_t doubled = 0;
  std::int64_t total_step = 0;
  std::int64_t score = 0;
};

// If the doubled bucket is not the dividend, then the dividend must take up a move of the total.
std::int64_t total_step_keeping(const Chain& chain, std::int64_t doubled) {
  const std::int64_t smallest = chain.first.sorted[0];
  if (chain.total_step == total_span || doubled == chain.dividend || smallest == 0) {
    return chain.total_step;
  }
  return std::min(total_span, std::lcm(chain.total_step, smallest));
}

std::int64_t score_of_open_total(std::int64_t total_step, const UndoneRound& round) {
  if (total_step == total_span || bit_count(round.smallest) > open_total_bits_of_a) return 0;
  static_assert(score_per_pour == 256, "it is the product of two logarithms in sixteenths");
  const std::int64_t bits_open = logarithm(total_span, 4) - logarithm(total_step, 4);
  const std::int64_t bits_short = 16 * open_total_bits_of_a - logarithm(round.smallest, 4);
  return pours_per_open_bit * bits_open * bits_short / open_total_bits_of_a;
}

// The quotient cannot put many twos in either bucket, so no long round can come before.
bool is_dead_end(const UndoneRound& round, std::int64_t total) {
  return !round.is_short() && !round.can_cancel(round.excess) &&
         !round.can_cancel(total - round.excess);
}

class BackwardSearch {
 public:
  explicit BackwardSearch(const Rule& rule)
      : rule_(rule),
        prospects_(rule),
        may_round_up_(rule.ever(rounds_up)),
        may_divide_c_(rule.ever(divides_c)),
        round_period_(rule.period(Feature::Form::round_count)),
        pour_period_(rule.period(Feature::Form::pour_count)) {}

  // The end of a last round that doubled a single litre. The total is odd: with an even one, every
  // even a is a dead end.
  [[nodiscard]] SearchState start(RandomStream& random) const {
    const std::int64_t total = random.between(chain_total_min, chain_total_max - 1) | 1;
    const std::int64_t doubled = std::int64_t{1} << random.between(30, 31);
    const std::int64_t rounds = round_period_ == 0
                                    ? random.between(rounds_guessed_min, rounds_guessed_max)
                                    : random.between(0, round_period_ - 1);
    const std::int64_t pours = random.between(0, pour_period_ - 1);
    return scored(
        {.first = {sorted_buckets({0, doubled, total - doubled}), rounds, pours}, .total_step = 2});
  }

  void expand(const SearchState& state, RandomStream& random,
              std::vector<SearchState>& children) const {
    const Chain chain = Chain::unpacked(state);
    for_each_extension(chain, [&](const Extension& extension) {
      if (!extension.round.is_short() && extension.score < state.score - lag_max) return;
      extend(chain, extension, false, children);
      for_each_other_total(chain, extension, random,
                           [&](const Chain& moved) { extend(moved, extension, true, children); });
    });
  }

  static std::optional<std::string> as_input(const SearchState& state) {
    const Position first = Chain::unpacked(state).first;
    if (first.sorted[0] < 1 || first.sorted[2] > litres_max) return std::nullopt;
    if (first.rounds_before != 0 || first.pours_before != 0) return std::nullopt;
    return write_input(first.sorted);
  }

 private:
  // Negative if the chain has all the rounds that its start guessed.
  [[nodiscard]] std::int64_t rounds_before_extension(const Chain& chain) const {
    return (chain.first.rounds_before == 0 ? round_period_ : chain.first.rounds_before) - 1;
  }

  [[nodiscard]] std::optional<Extension> extension_by(const UndoneRound& round,
                                                      std::int64_t doubled,
                                                      const Chain& chain) const {
    if (is_dead_end(round, chain.total())) return std::nullopt;
    const std::int64_t rounds_before = rounds_before_extension(chain);
    const bool must_be_input = round_period_ == 0 && rounds_before == 0;
    if (must_be_input && chain.total() - round.smallest > 2 * litres_max) return std::nullopt;
    const auto prospect = prospects_.of(round, rounds_before);
    if (!prospect) return std::nullopt;
    const std::int64_t step = total_step_keeping(chain, doubled);
    return Extension{round, doubled, step,
                     (chain.pours + round.pours) * score_per_pour + *prospect +
                         score_of_open_total(step, round)};
  }

  template <class Visit>
  void for_each_extension(const Chain& chain, Visit visit) const {
    const std::int64_t rounds_before = rounds_before_extension(chain);
    if (rounds_before < 0) return;
    const auto [a, b, c] = chain.first.sorted;
    const bool near_input = a >= near_input_litres || (round_period_ == 0 && rounds_before < 2);
    const auto undo = [&](std::int64_t excess, std::int64_t doubled) {
      auto round = UndoneRound::longest(excess, doubled);
      for (int tried = 0; round && (near_input || tried < lengths_tried); ++tried) {
        if (const auto extension = extension_by(*round, doubled, chain)) {
          visit(*extension);
          if (!near_input) return;
        }
        round = round->shortened();
      }
    };
    const auto undo_both_ways = [&](std::int64_t remainder, std::int64_t doubled) {
      undo(remainder, doubled);
      if (may_round_up_ && remainder > 0) undo(-remainder, doubled);
    };
    undo_both_ways(a, b);
    undo_both_ways(a, c);
    // Rounding up on three nearly full buckets leaves least in the third.
    if (near_input) undo_both_ways(b, c);
  }

  // A move of the total changes quotients, which the rule may mind, so each is played through.
  template <class Visit>
  void for_each_other_total(const Chain& chain, const Extension& extension, RandomStream& random,
                            Visit visit) const {
    const std::int64_t step = extension.total_step;
    if (step == total_span) return;
    const std::int64_t lowest = chain_total_min + (chain.total() - chain_total_min) % step;
    const std::int64_t count = (chain_total_max - lowest) / step + 1;
    const std::int64_t own = (chain.total() - lowest) / step;
    // Totals this many steps apart are alike to the extension, so one of them is enough.
    const std::int64_t cycle = extension.round.smallest / std::gcd(step, extension.round.smallest);
    const std::int64_t classes = std::min(count, cycle);
    const std::int64_t remainder = std::abs(extension.round.excess);
    for (std::int64_t at = 1; at < std::min(classes, other_totals_max); ++at) {
      const std::int64_t first = (own % cycle + at) % classes;
      const std::int64_t alike = (count - 1 - first) / cycle + 1;
      for (std::int64_t tries = std::min(alike, tries_per_total); tries > 0; --tries) {
        // The last try stays near the total that is known to suit the chain.
        const std::int64_t pick =
            tries == 1 ? std::min(alike - 1, own / cycle) : random.between(0, alike - 1);
        const std::int64_t total = lowest + (first + cycle * pick) * step;
        const std::int64_t third = total - remainder - extension.doubled;
        Chain moved = chain;
        moved.first.sorted = sorted_buckets({remainder, extension.doubled, third});
        if (third <= remainder || rule_.pours_from(moved.first) != chain.pours) continue;
        visit(moved);
        break;
      }
    }
  }

  // With a moved total, only the bucket that is not divided has anything new to offer.
  void extend(const Chain& chain, const Extension& extension, bool moved,
              std::vector<SearchState>& children) const {
    const UndoneRound& round = extension.round;
    Position position{
        .rounds_before = rounds_before_extension(chain),
        .pours_before =
            (chain.first.pours_before + (pour_period_ - 1) * round.pours) % pour_period_};
    const auto add = [&](std::int64_t quotient) {
      position.sorted = round.before(quotient, chain.total());
      const PlayedRound played = rule_.play(position);
      if (played.pours != round.pours || played.sorted != chain.first.sorted) return;
      children.push_back(scored({position, chain.pours + round.pours, extension.total_step,
                                 moved ? 0 : round.dividend(quotient)}));
    };
    const std::int64_t last = round.quotient_max(chain.total(), may_divide_c_);
    if (round.is_short()) {
      for (auto quotient = round.quotient_min(); quotient <= last; ++quotient) add(quotient);
      return;
    }
    // q a at these would make a bucket zero. Rounding up needs the twos in that bucket plus 2 a.
    const std::int64_t zeroing_dividend = -round.excess;
    const std::int64_t zeroing_third = chain.total() - round.smallest - round.excess;
    for (const std::int64_t spare : {std::int64_t{0}, 2 * round.smallest}) {
      if (spare != 0 && !may_round_up_) break;
      if (!moved) round.for_each_quotient_near(zeroing_dividend - spare, last, add);
      round.for_each_quotient_near(zeroing_third + spare, last, add);
    }
  }

  [[nodiscard]] SearchState scored(const Chain& chain) const {
    std::int64_t score = std::numeric_limits<std::int32_t>::min();
    for_each_extension(
        chain, [&](const Extension& extension) { score = std::max(score, extension.score); });
    return chain.packed(score);
  }

  Rule rule_;
  Prospects prospects_;
  bool may_round_up_;
  bool may_divide_c_;
  std::int64_t round_period_;
  std::int64_t pour_period_;
};

}  // namespace

SearchSpace backward_search(const Rule& rule) {
  const auto search = std::make_shared<const BackwardSearch>(rule);
  return {.start = std::bind_front(&BackwardSearch::start, search),
          .expand = std::bind_front(&BackwardSearch::expand, search),
          .as_input = BackwardSearch::as_input};
}

}  // namespace stepcheck::squid
