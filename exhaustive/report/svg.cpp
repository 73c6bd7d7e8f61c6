#include "exhaustive/report/svg.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "exhaustive/report/wording.hpp"
#include "exhaustive/report/xml.hpp"

namespace stepcheck {
namespace {

// Narrow enough that a phone shows the labels at their size.
constexpr double picture_width = 340;

struct Point {
  double x = 0;
  double y = 0;
};

std::string number(double value) { return fmt::format("{:.5g}", value); }
double real(auto value) { return static_cast<double>(value); }

class Canvas {
 public:
  Canvas(pugi::xml_node parent, const std::string& caption, double height) {
    const auto figure = add_element(parent, "figure");
    add_element(figure, "figcaption", {}, caption);
    svg_ = add_element(figure, "svg",
                       {{"viewBox", fmt::format("0 0 {} {}", picture_width, number(height))},
                        {"role", "img"},
                        {"aria-label", caption}});
  }

  void box(const char* style, Point corner, Point size, double opacity = 1) const {
    add_element(svg_, "rect",
                {{"class", style},
                 {"x", number(corner.x)},
                 {"y", number(corner.y)},
                 {"width", number(size.x)},
                 {"height", number(size.y)},
                 {"fill-opacity", number(opacity)}});
  }

  void text(const char* style, Point at, const std::string& words) const {
    add_element(svg_, "text", {{"class", style}, {"x", number(at.x)}, {"y", number(at.y)}}, words);
  }

  void line(const char* style, const std::vector<Point>& points) const {
    std::string list;
    for (const auto [x, y] : points) list += number(x) + "," + number(y) + " ";
    add_element(svg_, "polyline", {{"class", style}, {"points", list}});
  }

  void dot(const char* style, Point at, double radius) const {
    add_element(
        svg_, "circle",
        {{"class", style}, {"cx", number(at.x)}, {"cy", number(at.y)}, {"r", number(radius)}});
  }

 private:
  pugi::xml_node svg_;
};

// A grid with a margin of one place all round, for its labels and for moves that leave it.
class Board : public Canvas {
 public:
  Board(pugi::xml_node parent, const std::string& caption, Grid grid)
      : Canvas(parent, caption, picture_width),
        grid_(grid),
        pitch_(picture_width / real(grid.side + 2)) {
    for (auto row = grid.first; row < grid.first + grid.side; ++row) {
      text("label", centre({row, grid.first - 1}), std::to_string(row));
      text("label", centre({grid.first - 1, row}), std::to_string(row));
      for (auto column = grid.first; column < grid.first + grid.side; ++column) {
        fill(grid.checkered && (row + column) % 2 != 0 ? "unused" : "place", {row, column});
      }
    }
  }

  [[nodiscard]] Point centre(Place place) const {
    const auto along = [&](std::int64_t line) {
      const auto drawn = std::clamp(line, grid_.first - 1, grid_.first + grid_.side);
      return (real(drawn - grid_.first) + 1.5) * pitch_;
    };
    return {along(place.column), along(place.row)};
  }

  void fill(const char* style, Place place, double opacity = 1) const {
    const auto [x, y] = centre(place);
    box(style, {x - pitch_ / 2, y - pitch_ / 2}, {pitch_, pitch_}, opacity);
  }

 private:
  Grid grid_;
  double pitch_;
};

void draw_route(pugi::xml_node parent, const Figure& figure, Grid grid) {
  const Board board{
      parent, figure.caption + ". A ring begins it, ? is not visited, × is the bad move.", grid};
  for (const Place place : figure.missed) {
    board.fill("missed", place, 0.25);
    if (place != figure.bad_place) board.text("mark", board.centre(place), "?");
  }
  std::vector<Point> points;
  points.reserve(figure.path.size());
  for (const Place place : figure.path) points.push_back(board.centre(place));
  if (points.empty()) return;
  board.line("route", points);
  board.dot("start", points.front(), 7);
  board.dot("bar", points.back(), 4);
  if (!figure.bad_place) return;
  const auto [x, y] = board.centre(*figure.bad_place);
  board.line("bad dashed", {points.back(), {x, y}});
  board.line("bad", {{x - 7, y - 7}, {x + 7, y + 7}});
  board.line("bad", {{x - 7, y + 7}, {x + 7, y - 7}});
}

void draw_bars(pugi::xml_node parent, const Figure& figure) {
  constexpr double line_height = 15;
  constexpr double bar_left = 96;
  double height = 0;
  double level_max = 1;
  for (const Bars& bars : figure.bars) {
    height += (real(bars.levels.size()) + 1.4) * line_height;
    for (const std::int64_t level : bars.levels) level_max = std::max(level_max, real(level));
  }
  const Canvas canvas{parent, figure.caption, height};
  double y = line_height / 2;
  for (const Bars& bars : figure.bars) {
    canvas.text("left", {0, y}, bars.label);
    for (const std::int64_t level : bars.levels) {
      y += line_height;
      canvas.text("label right", {bar_left - 6, y}, std::to_string(level));
      const double length = std::max(0.0, real(level)) / level_max * (picture_width - bar_left);
      canvas.box("bar", {bar_left, y - 5}, {level > 0 ? std::max(length, 1.0) : 0, 10});
    }
    y += 1.4 * line_height;
  }
}

}  // namespace

void draw_figure(pugi::xml_node parent, const Figure& figure) {
  if (figure.grid) draw_route(parent, figure, *figure.grid);
  if (!figure.bars.empty()) draw_bars(parent, figure);
}

void draw_heat_map(pugi::xml_node parent, const Row& row, Grid grid) {
  const auto [least, most] = std::ranges::minmax(row.tally.heat, {}, &PlaceValue::value);
  const Board board{parent,
                    fmt::format("{}: {}s by start{}", title_of(row.job), row.job.step_name,
                                row.tally.failures() > 0 ? "; × failed" : ""),
                    grid};
  for (const auto& [place, steps, failed] : row.tally.heat) {
    const double share = real(steps - least.value) / std::max(1.0, real(most.value - least.value));
    board.fill(failed ? "missed" : "bar", place, 0.12 + 0.43 * share);
    const auto [x, y] = board.centre(place);
    if (failed) board.text("mark", {x, y - 6}, "×");
    board.text(steps < 1000 ? "value" : "value long", {x, failed ? y + 7 : y},
               std::to_string(steps));
  }
}

void draw_histogram(pugi::xml_node parent, const Row& row) {
  constexpr std::size_t bin_count = 100;
  constexpr Point origin{8, 130};
  constexpr Point extent{picture_width - 16, 100};
  const bool has_one_limit = row.job.limit != no_limit;
  const std::uint64_t span =
      std::max<std::uint64_t>({row.tally.max_steps(), has_one_limit ? row.job.limit : 0, 1});
  const std::uint64_t bin_width = span / bin_count + 1;
  std::vector<double> bins(bin_count);
  for (const auto& [steps, cases] : row.tally.histogram) bins.at(steps / bin_width) += real(cases);
  const auto x_of = [&](std::uint64_t steps) {
    return origin.x + extent.x * real(steps) / (real(span) + real(bin_width));
  };
  const Canvas canvas{parent,
                      fmt::format("{}: cases by {}s, on a log scale. Most: {}.", title_of(row.job),
                                  row.job.step_name, grouped(row.tally.max_steps())),
                      155};
  const double tallest = std::log1p(std::ranges::max(bins));
  for (std::size_t bin = 0; bin < bin_count; ++bin) {
    if (bins[bin] == 0) continue;
    const double height = extent.y * std::log1p(bins[bin]) / tallest;
    canvas.box("bar", {x_of(bin * bin_width), origin.y - height},
               {x_of(bin_width) - origin.x, height});
  }
  canvas.line("axis", {origin, {origin.x + extent.x, origin.y}});
  canvas.text("label left", {origin.x, origin.y + 12}, "0");
  canvas.text("label", {x_of(span / 2), origin.y + 12}, grouped(span / 2));
  canvas.text("label right", {x_of(span) + 6, origin.y + 12}, grouped(span));
  const auto mark = [&](const char* style, std::uint64_t steps, const char* name, double top) {
    const double x = x_of(steps);
    const bool on_left = x < picture_width / 3;
    canvas.line(style, {{x, top}, {x, origin.y}});
    canvas.text(on_left ? "left" : "right", {x + (on_left ? 4 : -4), top + 4},
                fmt::format("{} {}", name, grouped(steps)));
  };
  if (has_one_limit) mark("bad dashed", row.job.limit, "limit", 4);
  if (row.job.bound < row.job.limit) mark("axis dashed", row.job.bound, "bound", 16);
}

}  // namespace stepcheck
