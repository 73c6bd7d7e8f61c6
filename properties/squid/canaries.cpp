#include "properties/core/canary.hpp"
#include "properties/squid/parts.hpp"
#include "solvers/squid/faulty.hpp"
#include "solvers/squid/solvers.hpp"

namespace stepcheck::squid {

std::vector<Canary<Types>> canaries() {
  const CanaryMaker<Types> canary{step_limit, "hard"};
  // With batch functions these two also show, on every run, that the vector checker can say no: in
  // wide lanes on `hard`, and in narrow ones on `small`.
  Canary<Types> stops_short =
      canary("stops-short", Kind::goal_not_reached, faulty::stop_short, "leaves out the last pour");
  stops_short.solver.solve_batch = faulty::stop_short_batch;
  Canary<Types> backwards =
      canary("backwards", Kind::illegal_move, faulty::pour_backwards, "prints B A for A B");
  backwards.solver.solve_batch = faulty::pour_backwards_batch;
  backwards.expected.domain = "small";
  return {
      canary("floor", Kind::too_many_steps, faulty::round_down,
             "the textbook method: rounds the quotient down"),
      canary("overflow", Kind::goal_not_reached, faulty::overflow,
             "nearest, on signed 32-bit buckets"),
      backwards,
      canary("pours-on", Kind::continued_after_goal, faulty::pour_on,
             "pours again after a bucket is empty"),
      stops_short,
      canary("one-over", Kind::too_many_steps, faulty::take_one_pour_too_many,
             "takes 1,001 pours where it can"),
      canary("endless", Kind::too_many_steps, faulty::never_stop, "never stops"),
      canary("throws", Kind::runtime_error, throw_instead, "throws an exception"),
      canary.boastful(nearest_solver(), 99),
  };
}

}  // namespace stepcheck::squid
