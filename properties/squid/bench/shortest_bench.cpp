#include "properties/core/bench/ratio.hpp"
#include "properties/squid/parts.hpp"
#include "properties/squid/testing/plain_deepening.hpp"
#include "solvers/squid/solvers.hpp"

namespace stepcheck::squid {
namespace {

void shortest_vs_plain_deepening(benchmark::State& state) {
  constexpr Buckets needs_20{155'648'140, 388'664'480, 731'122'852};
  const auto ours = [&] {
    constexpr int repeats = 1'000;
    for (int repeat = 0; repeat < repeats; ++repeat) {
      Plan plan;
      shortest_solver().solve(needs_20, plan);
      if (plan.size() != 20) state.SkipWithError("shortest is wrong");
    }
    return repeats;
  };
  compare_speed(state, ours, [&] {
    if (fewest_pours_by_plain_deepening(needs_20) != 20)
      state.SkipWithError("the baseline is wrong");
    return 1;
  });
}
BENCHMARK(shortest_vs_plain_deepening)->Iterations(3)->Unit(benchmark::kSecond);

void shortest_on_uniform_triples(benchmark::State& state) {
  const auto all = domains();
  std::vector<Buckets> inputs(300);
  std::ranges::find_if(all, [](const auto& domain) {
    return domain.info.name == "uniform";
  })->fill(1, 0, inputs);
  std::vector<double> seconds;
  double proven = 0;
  for ([[maybe_unused]] auto round : state) {
    for (const Buckets& input : inputs) {
      Plan plan;
      seconds.push_back(seconds_for(
          [&] { proven += shortest_solver().solve(input, plan) == Claim::shortest ? 1 : 0; }));
    }
  }
  state.counters["proven_percent"] = 100 * proven / static_cast<double>(seconds.size());
  state.counters["median_seconds"] = median_of(seconds);
  state.counters["most_seconds"] = std::ranges::max(seconds);
}
BENCHMARK(shortest_on_uniform_triples)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace stepcheck::squid
