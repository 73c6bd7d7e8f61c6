// Rounds, run backwards.
//
// A round with a k-bit quotient q leaves the remainder r = |dividend - q a| in one bucket. Another
// holds a 2^k, less 2 r if q was rounded up. So r and that bucket give a for each k that divides
// out, and any k-bit q completes a state from before the round. That state has a long round before
// it only if a bucket holds a high power of two, so few quotients are worth trying.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>

#include "properties/squid/search/round_kind.hpp"

namespace stepcheck::squid {

// All the states that differ only in q, and that one round can take to the same state.
struct UndoneRound {
  std::int64_t smallest = 0;
  // dividend - q a, which is negative if q was rounded up.
  std::int64_t excess = 0;
  int pours = 0;

  // Such rounds are near a plan's start, where any quotient might give a legal input.
  [[nodiscard]] bool is_short() const { return pours <= 4; }
  [[nodiscard]] std::int64_t dividend(std::int64_t quotient) const {
    return quotient * smallest + excess;
  }
  [[nodiscard]] Buckets before(std::int64_t quotient, std::int64_t total) const {
    return sorted_buckets({smallest, dividend(quotient), total - smallest - dividend(quotient)});
  }
  [[nodiscard]] std::int64_t quotient_min() const { return std::int64_t{1} << (pours - 1); }
  // Below `quotient_min` if the total has no room for this round.
  [[nodiscard]] std::int64_t quotient_max(std::int64_t total, bool may_divide_c) const {
    const std::int64_t dividend_max = may_divide_c ? total - 2 * smallest : (total - smallest) / 2;
    if (dividend_max < smallest) return 0;
    return std::min(2 * quotient_min() - 1, divide_litres(dividend_max - excess, smallest));
  }
  // The quotient moves buckets by multiples of a, so it cannot change them modulo a's power of two.
  [[nodiscard]] bool can_cancel(std::int64_t amount) const {
    return (amount & ((smallest & -smallest) - 1)) == 0;
  }
  // The same round without its first pour, if there is such a round.
  [[nodiscard]] std::optional<UndoneRound> shortened() const {
    return if_long_enough({2 * smallest, excess, pours - 1});
  }

  // The round of the most pours that leaves |excess| in one bucket and `doubled` in another.
  static std::optional<UndoneRound> longest(std::int64_t excess, std::int64_t doubled) {
    const std::int64_t multiple = excess < 0 ? doubled - 2 * excess : doubled;
    const std::int64_t least = excess < 0 ? -excess : excess + 1;
    int pours = std::min(std::countr_zero(static_cast<std::uint64_t>(multiple)),
                         bit_count(multiple) - bit_count(least));
    if (pours > 0 && (multiple >> pours) < least) --pours;
    if (pours <= 0) return std::nullopt;
    return if_long_enough({multiple >> pours, excess, pours});
  }

  // Calls `visit` with the few quotients up to `last` that put the most twos in q a - target.
  template <class Visit>
  void for_each_quotient_near(std::int64_t target, std::int64_t last, Visit visit) const {
    if (!can_cancel(target) || last < quotient_min()) return;
    const int twos = std::countr_zero(static_cast<std::uint64_t>(smallest));
    const std::uint32_t exact = static_cast<std::uint32_t>(target >> twos) *
                                inverse(static_cast<std::uint32_t>(smallest >> twos));
    // Each two in a is a bit that the quotient need not match, which doubles the good quotients.
    const std::int64_t stride =
        std::int64_t{1} << std::max(0, bit_count(last - quotient_min()) - 2 - std::min(twos, 2));
    for (std::int64_t quotient = quotient_min() + (exact & (stride - 1)); quotient <= last;
         quotient += stride) {
      visit(quotient);
    }
  }

 private:
  // As the dividend is at least a, rounding up gives a quotient of at least 2.
  static std::optional<UndoneRound> if_long_enough(const UndoneRound& round) {
    if (round.pours < (round.excess < 0 ? 2 : 1)) return std::nullopt;
    return round;
  }

  // Modulo 2^32. The first guess is right to 5 bits, and each Newton step doubles them.
  static std::uint32_t inverse(std::uint32_t odd) {
    std::uint32_t result = (3 * odd) ^ 2U;
    for (int step = 0; step < 3; ++step) result *= 2 - odd * result;
    return result;
  }
};

}  // namespace stepcheck::squid
