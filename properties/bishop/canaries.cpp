#include "properties/bishop/parts.hpp"
#include "properties/core/canary.hpp"
#include "solvers/bishop/each_start.hpp"
#include "solvers/bishop/faulty.hpp"
#include "solvers/bishop/solvers.hpp"

namespace stepcheck::bishop {

std::vector<Canary<Types>> canaries() {
  const CanaryMaker<Types> canary{step_limit, "all"};
  return {
      canary("corner-only", Kind::illegal_move, each_start<faulty::assume_corner_start>,
             "takes every start for (1, 1)"),
      canary("off-board", Kind::illegal_move, each_start<faulty::leave_board>,
             "slides over the edge"),
      canary("stops-short", Kind::goal_not_reached, each_start<faulty::stop_short>,
             "misses the last square"),
      canary("one-over", Kind::too_many_steps, each_start<faulty::take_one_move_too_many>,
             "takes 65 moves"),
      canary("endless", Kind::too_many_steps, each_start<faulty::never_stop>, "never stops"),
      canary("throws", Kind::runtime_error, throw_instead, "throws an exception"),
      canary.boastful(dfs_solver(), 61),
  };
}

}  // namespace stepcheck::bishop
