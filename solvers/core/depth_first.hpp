// A depth-first tour of a square board goes down and back up each edge of a spanning tree, so it
// takes 2 (n - 1) steps to pass n places.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace stepcheck {

// `Place` has a row and a column, each within first..last. The start is not added to `steps`.
template <class Place, class Steps>
void tour_depth_first(Place start, std::int64_t first, std::int64_t last,
                      const std::array<Place, 4>& directions, Steps& steps) {
  std::vector<Place> seen{start};
  std::vector<Place> trail{start};
  const auto beside = [&](Place direction) {
    return Place{trail.back().row + direction.row, trail.back().column + direction.column};
  };
  const auto leads_somewhere_new = [&](Place direction) {
    const Place place = beside(direction);
    return std::min(place.row, place.column) >= first &&
           std::max(place.row, place.column) <= last &&
           std::find(seen.begin(), seen.end(), place) == seen.end();
  };
  while (true) {
    const auto direction = std::find_if(directions.begin(), directions.end(), leads_somewhere_new);
    if (direction != directions.end()) {
      seen.push_back(beside(*direction));
      trail.push_back(seen.back());
    } else {
      trail.pop_back();
      if (trail.empty()) return;
    }
    steps.add(trail.back());
  }
}

}  // namespace stepcheck
