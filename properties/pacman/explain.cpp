#include "properties/core/board_explanation.hpp"
#include "properties/pacman/checker.hpp"
#include "properties/pacman/parts.hpp"

namespace stepcheck::pacman {

Explanation explain(const Cell& input, const Walk& plan, const Verdict& verdict) {
  std::vector<Place> landings;
  for (const auto [row, column] : plan) landings.push_back({row, column});
  const bool wrong_start = verdict.kind == Kind::wrong_start;
  Explanation explanation =
      explain_on_board(*description().grid, limit.noun, {input.row, input.column},
                       std::span{landings}.subspan(wrong_start ? landings.size() : 1), verdict,
                       [](Place /*from*/, Place to, Place place) { return place == to; });
  if (wrong_start) explanation.figure.bad_place = landings.front();
  return explanation;
}

}  // namespace stepcheck::pacman
