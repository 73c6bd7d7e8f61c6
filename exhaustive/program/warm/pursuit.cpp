#include "exhaustive/program/warm/pursuit.hpp"

#include <fmt/format.h>

#include <cmath>

#include "exhaustive/system/phrases.hpp"

namespace stepcheck {

Notes pursue(Kind kind, std::string_view message, std::uint64_t warm_passes, double cold_seconds,
             double limit_seconds, const Reruns& reruns) {
  constexpr double seconds_max = 120;
  // What a start costs the harness.
  constexpr double seconds_per_run = 1e-3;
  // A time-out is no matter of chance where the case is near the limit anyway, or is far slower
  // warm, as where the program watches the clock.
  const bool is_near_the_limit = kind == Kind::time_limit && 2 * cold_seconds > limit_seconds;
  bool by_chance = false;
  for (int again = 0; again < 3 && !by_chance && !is_near_the_limit; ++again)
    by_chance = reruns.warm_seconds().value_or(HUGE_VAL) < 0.1 + 3 * cold_seconds;
  const std::string what =
      fmt::format("a case failed from a warm start with {} ({})", name_of(kind), message);
  const std::uint64_t runs_max = by_chance ? 100 + 4 * warm_passes : 5;
  std::uint64_t runs = 1;
  for (double seconds = 0; runs < runs_max && seconds < seconds_max;) {
    const std::optional<double> taken = reruns.cold_seconds();
    ++runs;
    if (!taken) {
      return {{"flaky", fmt::format("the program fails only now and then: {}, and then in 1 of {}",
                                    what, count_of(runs, "cold run"))}};
    }
    seconds += *taken + seconds_per_run;
  }
  if (!by_chance) return gone_cold(what + " but passes cold");
  return {{"flaky", fmt::format("the program may fail now and then: {}, then passed warm and in "
                                "{}; the rest ran cold",
                                what, count_of(runs, "cold run"))}};
}

Notes gone_cold(const std::string& why) {
  return {{"cold", "the program went on without warm starts, which is slower: " + why}};
}

}  // namespace stepcheck
