// Iterative deepening, so the first route found is a shortest one. Its lower bound: a rim square is
// only visited by landing on it, and moves from rim to rim stay within a closed circuit, so a
// change of circuit costs a landing on an inner square as well.
#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "solvers/bishop/each_start.hpp"
#include "solvers/bishop/solvers.hpp"

namespace stepcheck::bishop {
namespace {

using SquareSet = std::uint64_t;

SquareSet only(Square square) {
  return SquareSet{1} << static_cast<unsigned>((square.row - 1) * side + square.column - 1);
}

bool within(Square square, std::int64_t first, std::int64_t last) {
  return std::min(square.row, square.column) >= first &&
         std::max(square.row, square.column) <= last;
}

struct Slide {
  Square landing;
  SquareSet passed = 0;
};

std::vector<Slide> slides_from(Square origin) {
  std::vector<Slide> slides;
  for (const Square direction : std::array<Square, 4>{{{-1, -1}, {-1, 1}, {1, 1}, {1, -1}}}) {
    Slide slide{origin};
    while (true) {
      slide.landing = {slide.landing.row + direction.row, slide.landing.column + direction.column};
      if (!within(slide.landing, 1, side)) break;
      slide.passed |= only(slide.landing);
      slides.push_back(slide);
    }
  }
  return slides;
}

SquareSet circuit_through(Square rim_square, SquareSet found = 0) {
  found |= only(rim_square);
  for (const Slide& slide : slides_from(rim_square)) {
    const bool on_rim = !within(slide.landing, 2, side - 1);
    if (on_rim && (found & only(slide.landing)) == 0) found = circuit_through(slide.landing, found);
  }
  return found;
}

class Search {
 public:
  Search() {
    for (std::int64_t row = 1; row <= side; ++row) {
      for (std::int64_t column = 2 - row % 2; column <= side; column += 2) {
        const Square square{row, column};
        black_ |= only(square);
        if (within(square, 2, side - 1) || (rim_ & only(square)) != 0) continue;
        circuits_.push_back(circuit_through(square));
        rim_ |= circuits_.back();
      }
    }
  }

  void route_from(Square start, Route& route) const {
    int moves = 0;
    while (!finish(start, black_ & ~only(start), moves, route)) ++moves;
  }

 private:
  [[nodiscard]] int moves_needed_min(Square here, SquareSet unvisited) const {
    int circuits_left = 0;
    bool can_enter_one = (only(here) & rim_) == 0;
    for (const SquareSet circuit : circuits_) {
      if ((circuit & unvisited) == 0) continue;
      ++circuits_left;
      can_enter_one = can_enter_one || (circuit & only(here)) != 0;
    }
    const int changes = std::max(0, circuits_left - (can_enter_one ? 1 : 0));
    return std::max(1, std::popcount(unvisited & rim_) + changes);
  }

  bool finish(Square here, SquareSet unvisited, int moves_left, Route& route) const {
    if (unvisited == 0) return true;
    if (moves_needed_min(here, unvisited) > moves_left) return false;
    for (const Slide& slide : slides_from(here)) {
      route.add(slide.landing);
      if (finish(slide.landing, unvisited & ~slide.passed, moves_left - 1, route)) return true;
      route.remove_last();
    }
    return false;
  }

  SquareSet black_ = 0;
  SquareSet rim_ = 0;
  std::vector<SquareSet> circuits_;
};

void search_route(Square start, Route& route) { Search{}.route_from(start, route); }

}  // namespace

Solver<Types> shortest_solver() {
  return {.info = {.name = "shortest", .summary = "searches for the fewest moves", .bound = 17},
          .solve = each_start<search_route, Claim::shortest>};
}

}  // namespace stepcheck::bishop
