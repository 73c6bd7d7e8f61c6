#include "properties/bishop/checker.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bitset>

namespace stepcheck::bishop {
namespace {

using Visited = std::bitset<side * side>;

bool on_board(Square square) {
  return square.row >= 1 && square.row <= side && square.column >= 1 && square.column <= side;
}

bool share_a_diagonal(Square one, Square other) {
  return one.row + one.column == other.row + other.column ||
         one.row - one.column == other.row - other.column;
}

std::size_t number_of(Square square) {
  return static_cast<std::size_t>((square.row - 1) * side + square.column - 1);
}

void visit_between(Square from, Square to, Visited& visited) {
  while (from != to) {
    from.row += to.row > from.row ? 1 : -1;
    from.column += to.column > from.column ? 1 : -1;
    visited.set(number_of(from));
  }
}

std::string show(Square square) { return fmt::format("({}, {})", square.row, square.column); }

std::string describe_missed(const Visited& visited) {
  Square first{1, 1};
  while ((first.row + first.column) % 2 != 0 || visited[number_of(first)]) {
    first = first.column < side ? Square{first.row, first.column + 1} : Square{first.row + 1, 1};
  }
  return fmt::format("the route misses {} of the {} black squares, first {}",
                     black_square_count - visited.count(), black_square_count, show(first));
}

Verdict check_route(Square here, const Route& route) {
  const VerdictBuilder verdicts{limit, route.size()};
  Visited visited;
  visited.set(number_of(here));
  for (std::size_t step = 0; step < route.size(); ++step) {
    const Square to = route[step];
    if (!on_board(to)) {
      return verdicts.bad_move(Kind::illegal_move, step, show(to) + " is off the board");
    }
    if (!share_a_diagonal(here, to)) {
      return verdicts.bad_move(Kind::illegal_move, step,
                               fmt::format("{} and {} share no diagonal", show(here), show(to)));
    }
    visit_between(here, to, visited);
    here = to;
  }
  if (route.cut_off()) return verdicts.cut_off();
  if (visited.count() < black_square_count) {
    return verdicts.failure(Kind::goal_not_reached, describe_missed(visited));
  }
  return verdicts.within_limit();
}

bool outranks(const Verdict& one, const Verdict& other) {
  if (one.passed()) return other.passed() && one.steps > other.steps;
  return other.passed() || one.kind < other.kind;
}

}  // namespace

Verdict check(const Starts& starts, const Routes& routes) {
  if (routes.size() != starts.size()) {
    return {.kind = Kind::malformed_output,
            .message = fmt::format("{} routes for {} cases", routes.size(), starts.size())};
  }
  Verdict verdict;
  std::uint64_t steps_max = 0;
  for (std::size_t at = 0; at < starts.size(); ++at) {
    Verdict on_route = check_route(starts[at], routes[at]);
    on_route.case_in_file = at;
    steps_max = std::max(steps_max, on_route.steps);
    if (outranks(on_route, verdict)) verdict = std::move(on_route);
  }
  verdict.steps = steps_max;
  if (!verdict.passed() && starts.size() > 1) {
    verdict.message = fmt::format("case {}: {}", verdict.case_in_file + 1, verdict.message);
  }
  return verdict;
}

}  // namespace stepcheck::bishop
