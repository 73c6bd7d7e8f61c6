// Wrong on purpose. Each is registered as a canary, with the failure that it must show.
#pragma once

#include "solvers/pacman/problem.hpp"

namespace stepcheck::pacman::faulty {

Claim omit_start(const Cell& start, Walk& walk);
Claim stay_put(const Cell& start, Walk& walk);
Claim leave_grid(const Cell& start, Walk& walk);
Claim stop_short(const Cell& start, Walk& walk);
Claim take_one_step_too_many(const Cell& start, Walk& walk);
Claim never_stop(const Cell& start, Walk& walk);

}  // namespace stepcheck::pacman::faulty
