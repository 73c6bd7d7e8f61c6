#include <algorithm>
#include <utility>

#include "properties/bishop/black_squares.hpp"
#include "properties/core/testing/property.hpp"
#include "solvers/bishop/solvers.hpp"

namespace stepcheck::bishop {
namespace {

bool is_on_rim(Square square) {
  return std::min(square.row, square.column) == 1 || std::max(square.row, square.column) == side;
}

// The fewest moves that land on all 14 rim squares, by breadth-first search. Any route must do
// that, so this is a lower bound that owes nothing to the solver's.
std::size_t moves_to_cover_the_rim(std::uint64_t start) {
  std::vector<std::uint32_t> rim_bit(black_square_count);
  std::uint32_t all = 0;
  for (std::uint64_t number = 0; number < black_square_count; ++number) {
    if (!is_on_rim(black_square(number))) continue;
    rim_bit[number] = all + 1;
    all += rim_bit[number];
  }
  std::vector<std::vector<std::uint64_t>> reached_from(black_square_count);
  for (std::uint64_t here = 0; here < black_square_count; ++here) {
    for (std::uint64_t there = 0; there < black_square_count; ++there) {
      const Square from = black_square(here);
      const Square to = black_square(there);
      if (std::abs(from.row - to.row) == std::abs(from.column - to.column))
        reached_from[here].push_back(there);
    }
  }
  std::vector<std::uint8_t> seen((all + std::size_t{1}) * black_square_count);
  std::vector<std::pair<std::uint64_t, std::uint32_t>> level{{start, rim_bit[start]}};
  for (std::size_t moves = 1;; ++moves) {
    decltype(level) next;
    for (const auto& [here, landed] : level) {
      for (const std::uint64_t there : reached_from[here]) {
        const std::uint32_t now = landed | rim_bit[there];
        if (now == all) return moves;
        if (std::exchange(seen[now * black_square_count + there], 1) == 0)
          next.emplace_back(there, now);
      }
    }
    level = std::move(next);
  }
}

TEST(BishopShortest, Takes16MovesFromTheRimAnd17FromInsideAndNoRouteTakesFewer) {
  for (std::uint64_t number = 0; number < black_square_count; ++number) {
    const Square start = black_square(number);
    const std::size_t least = is_on_rim(start) ? 16 : 17;
    EXPECT_EQ(plan_of(shortest_solver(), {start}).front().size(), least) << number;
    EXPECT_EQ(moves_to_cover_the_rim(number), least) << number;
  }
}

}  // namespace
}  // namespace stepcheck::bishop
