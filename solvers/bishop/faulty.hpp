// Wrong on purpose. Each is registered as a canary, with the failure that it must show.
#pragma once

#include "solvers/bishop/problem.hpp"

namespace stepcheck::bishop::faulty {

void assume_corner_start(Square start, Route& route);
void leave_board(Square start, Route& route);
void stop_short(Square start, Route& route);
void take_one_move_too_many(Square start, Route& route);
void never_stop(Square start, Route& route);

}  // namespace stepcheck::bishop::faulty
