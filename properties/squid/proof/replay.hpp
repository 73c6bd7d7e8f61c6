// The problem's rules on unknowns. It stands in for the `Plan`, and pours as the round adds to it.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "properties/squid/proof/number.hpp"

namespace stepcheck::squid::proof {

class Replay {
 public:
  using Three = std::array<z3::expr, 3>;
  struct Move {
    Number from;
    Number into;
  };
  // A pour as it was added: `if_set` if the bit is set, and otherwise `if_clear`.
  struct Step {
    z3::expr bit;
    Move if_clear;
    Move if_set;
  };

  // The bucket with the number numbers[i] holds litres[i].
  Replay(Three litres, Three numbers);

  void add(const Move& move);
  void add_by_bits(const std::vector<z3::expr>& bits, std::size_t count,
                   const std::array<Move, 2>& moves);

  [[nodiscard]] const Three& litres() const { return litres_; }
  [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }

 private:
  void pour(const Step& step);
  [[nodiscard]] Three changes_by(const Move& move, const z3::expr& is_made) const;
  [[nodiscard]] std::size_t place_of(const Number& number) const;

  Three litres_;
  Three numbers_;
  std::vector<Step> steps_;
};

}  // namespace stepcheck::squid::proof
