// What an undone round is worth to a search under a rule, before any quotient has been tried.
// It is measured by playing the rule on sampled states, so it needs no insight into the rule.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "properties/squid/search/rule.hpp"
#include "properties/squid/search/undo_round.hpp"

namespace stepcheck::squid {

inline constexpr std::int64_t score_per_pour = 256;

class Prospects {
 public:
  explicit Prospects(const Rule& rule);

  // The score of the pours expected before this round, less something if the rule seldom takes
  // such a round. Nothing if it never does.
  [[nodiscard]] std::optional<std::int64_t> of(const UndoneRound& round,
                                               std::int64_t rounds_before) const;

 private:
  // Rounds share a cell if they are alike in the size of a, the remainder's share of it, the
  // parities of both, the direction and the phase.
  [[nodiscard]] std::size_t cell_of(const UndoneRound& round, std::int64_t rounds_before) const;

  std::int64_t round_period_;
  std::vector<std::optional<std::int16_t>> penalties_;
  // By the bits in a: the score expected before a round with the least such a.
  std::array<std::int64_t, 32> score_before_{};
};

}  // namespace stepcheck::squid
