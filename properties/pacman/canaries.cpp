#include "properties/core/canary.hpp"
#include "properties/pacman/parts.hpp"
#include "solvers/pacman/faulty.hpp"
#include "solvers/pacman/solvers.hpp"

namespace stepcheck::pacman {

std::vector<Canary<Types>> canaries() {
  const CanaryMaker<Types> canary{step_limit, "all"};
  return {
      canary("no-start", Kind::wrong_start, faulty::omit_start, "leaves out the start"),
      canary("stays-put", Kind::illegal_move, faulty::stay_put, "repeats its last cell"),
      canary("off-grid", Kind::illegal_move, faulty::leave_grid, "steps over the edge"),
      canary("stops-short", Kind::goal_not_reached, faulty::stop_short, "misses the last cell"),
      canary("one-over", Kind::too_many_steps, faulty::take_one_step_too_many,
             "takes 10,001 steps"),
      canary("endless", Kind::too_many_steps, faulty::never_stop, "never stops"),
      canary("throws", Kind::runtime_error, throw_instead, "throws an exception"),
      canary.boastful(cycle_solver(), 98),
  };
}

}  // namespace stepcheck::pacman
