#include <fmt/core.h>

#include <cstdlib>

#include "properties/bishop/checker.hpp"
#include "properties/bishop/parts.hpp"
#include "properties/core/board_explanation.hpp"

namespace stepcheck::bishop {
namespace {

bool lies_between(Place from, Place to, Place place) {
  const auto reach = [](Place one, Place other) { return std::abs(one.row - other.row); };
  return reach(from, place) == std::abs(from.column - place.column) &&
         reach(to, place) == std::abs(to.column - place.column) &&
         reach(from, place) + reach(place, to) == reach(from, to);
}

}  // namespace

Explanation explain(const Starts& input, const Routes& plan, const Verdict& verdict) {
  std::vector<Place> landings;
  for (const auto [row, column] : plan.at(verdict.case_in_file)) landings.push_back({row, column});
  const Square start = input.at(verdict.case_in_file);
  Explanation explanation = explain_on_board(
      *description().grid, limit.noun, {start.row, start.column}, landings, verdict, lies_between);
  if (input.size() > 1) {
    explanation.lines.front().insert(0, fmt::format("case {}: ", verdict.case_in_file + 1));
  }
  return explanation;
}

}  // namespace stepcheck::bishop
