#include "solvers/pacman/faulty.hpp"

#include "solvers/pacman/solvers.hpp"

namespace stepcheck::pacman::faulty {
namespace {

void step_back(Walk& walk) { walk.add(walk[walk.size() - 2]); }

}  // namespace

Claim omit_start(const Cell& start, Walk& walk) {
  Walk whole;
  dfs_solver().solve(start, whole);
  for (std::size_t step = 1; step < whole.size(); ++step) walk.add(whole[step]);
  return Claim::none;
}

Claim stay_put(const Cell& start, Walk& walk) {
  cycle_solver().solve(start, walk);
  walk.add(walk.back());
  return Claim::none;
}

Claim leave_grid(const Cell& start, Walk& walk) {
  snake_solver().solve(start, walk);
  walk.add({side, walk.back().column});
  return Claim::none;
}

Claim stop_short(const Cell& start, Walk& walk) {
  cycle_solver().solve(start, walk);
  walk.remove_last();
  return Claim::none;
}

Claim take_one_step_too_many(const Cell& start, Walk& walk) {
  cycle_solver().solve(start, walk);
  while (walk.size() - 1 <= step_limit) step_back(walk);
  return Claim::none;
}

Claim never_stop(const Cell& start, Walk& walk) {
  walk.add(start);
  walk.add({start.row, start.column == 0 ? 1 : start.column - 1});
  while (true) step_back(walk);
}

}  // namespace stepcheck::pacman::faulty
