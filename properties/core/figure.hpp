// Pictures in terms that name no problem. The terminal and the HTML report both draw these.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace stepcheck {

struct Place {
  std::int64_t row = 0;
  std::int64_t column = 0;
  bool operator==(const Place&) const = default;
};

// A square board, whose rows and columns are numbered from `first`.
struct Grid {
  std::int64_t first = 0;
  std::int64_t side = 0;
  // Only the places with an even row + column are in play.
  bool checkered = false;
  bool operator==(const Grid&) const = default;
};

struct PlaceValue {
  Place place;
  std::uint64_t value = 0;
  bool failed = false;
  bool operator==(const PlaceValue&) const = default;
};

// Levels at one moment.
struct Bars {
  std::string label;
  std::vector<std::int64_t> levels;
  bool operator==(const Bars&) const = default;
};

struct Figure {
  std::string caption;
  std::optional<Grid> grid;
  // From the start to the last legal move, or the end of that if it is long.
  std::vector<Place> path;
  // Where the bad move tried to go. It may be off the grid.
  std::optional<Place> bad_place;
  std::vector<Place> missed;
  std::vector<Bars> bars;
  bool operator==(const Figure&) const = default;
};

// Keeps a report small however long the plan is.
inline constexpr std::size_t figure_path_max = 256;

// A plan as a person would follow it, up to its bad move.
struct Explanation {
  // The start, then a line for each move.
  std::vector<std::string> lines;
  Figure figure;
};

}  // namespace stepcheck
