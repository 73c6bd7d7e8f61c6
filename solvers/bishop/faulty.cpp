#include "solvers/bishop/faulty.hpp"

#include "solvers/bishop/solvers.hpp"

namespace stepcheck::bishop::faulty {
namespace {

// It ends with its only visit to (8, 8), unless it starts there.
Route right_route(Square start) {
  Routes routes;
  diagonals_solver().solve({start}, routes);
  return routes.front();
}

}  // namespace

void assume_corner_start(Square /*start*/, Route& route) { route = right_route({1, 1}); }

void leave_board(Square start, Route& route) {
  route = right_route(start);
  route.add({side + 1, side + 1});
}

void stop_short(Square start, Route& route) {
  route = right_route(start);
  route.remove_last();
}

void take_one_move_too_many(Square start, Route& route) {
  route = right_route(start);
  while (route.size() <= step_limit) route.add(route[route.size() - 2]);
}

void never_stop(Square start, Route& route) {
  while (true) route.add(start);
}

}  // namespace stepcheck::bishop::faulty
