#include "properties/core/board_explanation.hpp"

#include <fmt/core.h>

namespace stepcheck {
namespace {

std::vector<Place> places_in_play(Grid grid) {
  std::vector<Place> places;
  for (auto row = grid.first; row < grid.first + grid.side; ++row) {
    for (auto column = grid.first; column < grid.first + grid.side; ++column) {
      if (!grid.checkered || (row + column) % 2 == 0) places.push_back({row, column});
    }
  }
  return places;
}

}  // namespace

Explanation explain_on_board(Grid grid, std::string_view noun, Place start,
                             std::span<const Place> landings, const Verdict& verdict,
                             const Visits& visits) {
  Explanation explanation{
      .lines = {fmt::format("start at ({}, {})", start.row, start.column)},
      .figure = {.grid = grid, .path = {start}, .missed = places_in_play(grid)}};
  Figure& figure = explanation.figure;
  std::erase(figure.missed, start);
  for (std::size_t step = 0; step < landings.size() && !figure.bad_place; ++step) {
    const Place from = figure.path.back();
    const Place to = landings[step];
    std::string line = fmt::format("{} {}: ({}, {}) to ({}, {})", noun, step + 1, from.row,
                                   from.column, to.row, to.column);
    if (step + 1 == verdict.bad_move) {
      figure.bad_place = to;
    } else {
      std::erase_if(figure.missed, [&](Place place) { return visits(from, to, place); });
      figure.path.push_back(to);
      line += fmt::format(", {} left to visit", figure.missed.size());
    }
    explanation.lines.push_back(line);
  }
  figure.caption = fmt::format("The route from ({}, {})", start.row, start.column);
  if (figure.path.size() > figure_path_max) {
    figure.path.erase(figure.path.begin(), figure.path.end() - figure_path_max);
    figure.caption += fmt::format(", its last {} places", figure_path_max);
  }
  return explanation;
}

}  // namespace stepcheck
