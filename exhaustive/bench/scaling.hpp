// The same work on several threads and on one.
#pragma once

#include "exhaustive/system/cores.hpp"
#include "properties/core/bench/ratio.hpp"

namespace stepcheck {

// 2, 4, 8 and so on, up to the machine's cores.
inline void with_thread_counts(benchmark::internal::Benchmark* benchmark) {
  benchmark->RangeMultiplier(2)->Range(2, std::max(2, thread_count()));
  benchmark->Iterations(5)->Unit(benchmark::kSecond);
}

// Each thread should get as many cases, or the start would weigh more on the quicker side.
inline void compare_threads(benchmark::State& state, const std::function<Work(int)>& work_on) {
  compare_speed(state, work_on(static_cast<int>(state.range())), work_on(1));
}

}  // namespace stepcheck
