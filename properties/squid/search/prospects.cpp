#include "properties/squid/search/prospects.hpp"

#include "properties/squid/search/chain.hpp"
#include "properties/squid/search/logarithm.hpp"

namespace stepcheck::squid {
namespace {

constexpr std::uint64_t prospects_purpose = 0x6f646473;  // "odds"
// A level is the number of bits in a.
constexpr int level_max = 30;
// Halves, thirds, quarters and fifths of a fall on the edges of these.
constexpr std::int64_t share_count = 60;
constexpr std::int64_t cells_per_share = 8;
constexpr std::int64_t cells_per_level = (share_count + 1) * cells_per_share;
constexpr std::int64_t samples_per_cell = 12;
// A multiple of every period, and about the rounds in a long plan.
constexpr std::int64_t counts_sampled = 60;

// What it costs for the odds of a round to be halved.
constexpr std::int64_t pours_per_halving = 4;

constexpr int fraction_bits = 8;
static_assert(score_per_pour == 1 << fraction_bits);
// The logarithm's fraction, by the bits that follow a number's highest.
constexpr auto logarithm_fractions = [] {
  std::array<std::int64_t, score_per_pour> fractions{};
  for (std::int64_t at = 0; std::int64_t & fraction : fractions) {
    fraction = logarithm(score_per_pour + at++, fraction_bits) % score_per_pour;
  }
  return fractions;
}();

struct Odds {
  std::int64_t taken = 0;
  std::int64_t tried = 0;
};

// A rule with no period, or a long one, would need too many cells for each round to have its own.
std::int64_t phase_of(std::int64_t rounds_before, std::int64_t period) {
  if (period == 0) return std::min<std::int64_t>(rounds_before / 4, 4);
  return period == 1 || period > 6 ? 0 : rounds_before % period;
}

// The remainder in sixtieths of a, rounded up.
std::int64_t share_of(const UndoneRound& round) {
  return (std::abs(round.excess) * share_count + round.smallest - 1) / round.smallest;
}

UndoneRound sample_round(int level, std::int64_t total, RandomStream& random) {
  const std::int64_t least = std::int64_t{1} << (level - 1);
  const std::int64_t smallest = random.between(least, std::min(2 * least - 1, total / 3));
  const std::int64_t quotient = random.between(total / 4, total / 2) / smallest;
  const std::int64_t excess = random.between(-smallest, smallest - 1);
  return {smallest, excess, bit_count(std::max<std::int64_t>(quotient, excess < 0 ? 2 : 1))};
}

// Only states with many twos in a bucket count, as only those prolong a chain.
Odds odds_of(const Rule& rule, const UndoneRound& round, std::int64_t total, Position position) {
  Odds odds;
  const auto visit = [&](std::int64_t quotient) {
    position.sorted = round.before(quotient, total);
    const PlayedRound played = rule.play(position);
    ++odds.tried;
    if (played.quotient == quotient && played.remainder == std::abs(round.excess)) ++odds.taken;
  };
  const std::int64_t last = round.quotient_max(total, rule.ever(divides_c));
  round.for_each_quotient_near(-round.excess, last, visit);
  round.for_each_quotient_near(total - round.smallest - round.excess, last, visit);
  return odds;
}

std::optional<std::int16_t> penalty_for(const Odds& odds) {
  if (odds.tried == 0) return 0;
  if (odds.taken == 0) return std::nullopt;
  return static_cast<std::int16_t>(pours_per_halving * (logarithm(odds.tried, fraction_bits) -
                                                        logarithm(odds.taken, fraction_bits)));
}

}  // namespace

Prospects::Prospects(const Rule& rule) : round_period_(rule.period(Feature::Form::round_count)) {
  const std::int64_t phase_count = phase_of(counts_sampled - 1, round_period_) + 1;
  RandomStream random(0, prospects_purpose, 0);
  std::vector<Odds> cells(static_cast<std::size_t>(level_max * cells_per_level * phase_count));
  for (int level = level_max; level >= 1; --level) {
    std::int64_t shares = 0;
    std::int64_t taken = 1;
    for (std::int64_t left = samples_per_cell * cells_per_level * phase_count; left > 0; --left) {
      const std::int64_t total = random.between(chain_total_min, chain_total_max) | 1;
      const UndoneRound round = sample_round(level, total, random);
      const Position position{{}, left % counts_sampled, left / counts_sampled};
      const Odds odds = odds_of(rule, round, total, position);
      Odds& cell = cells[cell_of(round, position.rounds_before)];
      cell = {cell.taken + odds.taken, cell.tried + odds.tried};
      taken += odds.taken;
      shares += odds.taken * share_of(round);
    }
    // As measured on good chains, the rounds that it takes to double a are 4.5 times the mean
    // remainder's share of a. Each has about a pour for every doubling that a has room for.
    const std::int64_t pours_per_round = level_max + 1 - level;
    const auto at = static_cast<std::size_t>(level);
    score_before_[at] = score_before_[at + 1] +
                        score_per_pour * pours_per_round * 9 * shares / (2 * share_count * taken);
  }
  for (const Odds& odds : cells) penalties_.push_back(penalty_for(odds));
}

std::size_t Prospects::cell_of(const UndoneRound& round, std::int64_t rounds_before) const {
  const std::int64_t phase = phase_of(rounds_before, round_period_);
  const std::int64_t level = phase * level_max + bit_count(round.smallest) - 1;
  return static_cast<std::size_t>(level * cells_per_level + share_of(round) * cells_per_share +
                                  4 * (round.smallest & 1) + 2 * (round.excess & 1) +
                                  (round.excess < 0 ? 1 : 0));
}

std::optional<std::int64_t> Prospects::of(const UndoneRound& round,
                                          std::int64_t rounds_before) const {
  if (round.smallest > litres_max) return std::nullopt;
  const auto penalty = penalties_[cell_of(round, rounds_before)];
  if (!penalty) return std::nullopt;
  const auto level = static_cast<std::size_t>(bit_count(round.smallest));
  const std::int64_t following = (round.smallest << fraction_bits >> (level - 1)) - score_per_pour;
  const std::int64_t passed = (score_before_[level] - score_before_[level + 1]) *
                              logarithm_fractions[static_cast<std::size_t>(following)];
  return score_before_[level] - (passed >> fraction_bits) - *penalty;
}

}  // namespace stepcheck::squid
