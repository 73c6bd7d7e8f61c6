// The whole sweep, from drawing cases to the report, beside the baselines.
#include <hwy/targets.h>

#include "exhaustive/bench/scaling.hpp"
#include "exhaustive/sweep/sweep.hpp"
#include "exhaustive/system/child_process.hpp"
#include "exhaustive/system/cores.hpp"
#include "exhaustive/system/phrases.hpp"
#include "exhaustive/system/scratch_folder.hpp"
#include "properties/core/bench/baseline.hpp"
#include "properties/core/bench/ratio.hpp"

namespace stepcheck {
namespace {

struct SweepRun {
  std::uint64_t cases = 10'000'000;
  Path path = Path::vector_if_any;
  int threads = thread_count();
  const Checkpoint* checkpoint = nullptr;
  // If not 0, all of `small` up to this is swept instead.
  std::uint64_t small_max = 0;
};

// With no name, of every right solver of every problem.
Report sweep_of(const std::string& solver_name, Path path, SweepOptions options) {
  std::vector<std::shared_ptr<const Problem>> problems;
  std::vector<Task> tasks;
  for (const Rules* rules : compiled_rules()) {
    const Problem& problem = *problems.emplace_back(built_in_problem(*rules));
    for (const BuiltInSolver& solver : problem.solvers()) {
      if (solver_name.empty() ? solver.expected.has_value() : solver.info.name != solver_name)
        continue;
      std::ranges::move(
          plan(make_subject(problem, {BuiltIn{solver.info.name}, {}, path}), options.selection),
          std::back_inserter(tasks));
    }
  }
  options.show_progress = false;
  return run_sweep(tasks, options);
}

Report sweep_once(const SweepRun& run) {
  const Baseline against = baseline();
  const Selection selection{.domains = {run.small_max == 0 ? against.domain : "small"},
                            .sizes = {run.cases, run.small_max}};
  return sweep_of(against.solver, run.path,
                  {.selection = selection, .threads = run.threads, .checkpoint = run.checkpoint});
}

Work sweeping(benchmark::State& state, const SweepRun& run) {
  return [&state, run] {
    const Report report = sweep_once(run);
    if (status_of(report) != Status::pass) state.SkipWithError("the sweep did not pass");
    state.SetLabel(joined(report.vector.targets));
    return static_cast<double>(report.rows[0].tally.cases);
  };
}

Work looping(benchmark::State& state, int threads = thread_count()) {
  return [&state, threads] {
    const std::uint64_t cases = 250'000ULL * static_cast<unsigned>(threads);
    // In a process of its own: OpenMP's threads must not be there when a sweep forks.
    ChildProcess loop{[&](const Channel& /*channel*/) {
      if (baseline().plain_loop(cases, threads) != 0) throw std::logic_error("a case failed");
    }};
    if (loop.wait() != 0) state.SkipWithError("the baseline failed");
    return static_cast<double>(cases);
  };
}

void compare_on_target(benchmark::State& state, std::int64_t target, const SweepRun& run) {
  if ((hwy::SupportedTargets() & target) == 0) return state.SkipWithError("not on this machine");
  hwy::SetSupportedTargetsForTest(target);
  compare_speed(state, sweeping(state, run), looping(state));
  hwy::SetSupportedTargetsForTest(0);
}

void vector_vs_plain_loop(benchmark::State& state, std::int64_t target) {
  compare_on_target(state, target, {.cases = 20'000'000});
}
BENCHMARK_CAPTURE(vector_vs_plain_loop, avx512, HWY_AVX3)->Iterations(9)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(vector_vs_plain_loop, avx2, HWY_AVX2)->Iterations(9)->Unit(benchmark::kSecond);

// The plain loop still draws uniform triples, whose plans are nine times as long.
void small_vs_plain_loop(benchmark::State& state, std::int64_t target) {
  compare_on_target(state, target, {.small_max = 1'000});
}
BENCHMARK_CAPTURE(small_vs_plain_loop, avx512, HWY_AVX3)->Iterations(5)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(small_vs_plain_loop, avx2, HWY_AVX2)->Iterations(5)->Unit(benchmark::kSecond);

void scalar_vs_plain_loop(benchmark::State& state) {
  compare_speed(state, sweeping(state, {.cases = 1'500'000, .path = Path::scalar}), looping(state));
}
BENCHMARK(scalar_vs_plain_loop)->Iterations(9)->Unit(benchmark::kSecond);

void one_thread_vs_rapidcheck(benchmark::State& state) {
  compare_speed(state, sweeping(state, {.cases = 4'000'000, .threads = 1}), [&] {
    constexpr std::uint64_t cases = 50'000;
    if (baseline().rapidcheck_loop(cases) != 0) state.SkipWithError("the baseline failed");
    return static_cast<double>(cases);
  });
}
BENCHMARK(one_thread_vs_rapidcheck)->Iterations(5)->Unit(benchmark::kSecond);

void sweep_threads_vs_one(benchmark::State& state) {
  compare_threads(state, [&](int threads) {
    return sweeping(state,
                    {.cases = 10'000'000ULL * static_cast<unsigned>(threads), .threads = threads});
  });
}
BENCHMARK(sweep_threads_vs_one)->Apply(with_thread_counts);

// Its threads share nothing, so this is what the machine's other cores are worth.
void plain_loop_threads_vs_one(benchmark::State& state) {
  compare_threads(state, [&](int threads) { return looping(state, threads); });
}
BENCHMARK(plain_loop_threads_vs_one)->Apply(with_thread_counts);

// The ratio is at the mercy of noise, so the saves are also timed by themselves.
void checkpoint_vs_none(benchmark::State& state) {
  constexpr std::uint64_t cases = 50'000'000;
  const ScratchFolder folder;
  // It read no file when it was made, so every sweep starts afresh.
  const Checkpoint checkpoint{folder.path() + "/checkpoint"};
  compare_speed(state, sweeping(state, {.cases = cases, .checkpoint = &checkpoint}),
                sweeping(state, {.cases = cases}));
  const Report whole = sweep_of("", Path::vector_if_any,
                                {.selection = {.sizes = {1'000'000, 100}, .by_name = false}});
  std::vector<double> seconds(21);
  for (double& save : seconds) save = seconds_for([&] { checkpoint.save(whole); });
  state.counters["saving_percent"] = 100 * median_of(seconds) / checkpoint_interval_seconds;
}
BENCHMARK(checkpoint_vs_none)->Iterations(5)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace stepcheck
