#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace stepcheck {

inline double seconds_for(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

inline double median_of(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

// Does some work and returns how many cases that was.
using Work = std::function<double()>;

// Runs the two sides in turn, so that a machine's changing speed hits both, and reports the medians
// of their cases a second and of the ratio.
inline void compare_speed(benchmark::State& state, const Work& ours, const Work& theirs) {
  const auto rate_of = [](const Work& work) {
    double cases = 0;
    const double seconds = seconds_for([&] { cases = work(); });
    return cases / seconds;
  };
  std::map<std::string, std::vector<double>> samples;
  for ([[maybe_unused]] auto round : state) {
    samples["ours"].push_back(rate_of(ours));
    samples["theirs"].push_back(rate_of(theirs));
    samples["ratio"].push_back(samples["ours"].back() / samples["theirs"].back());
  }
  for (const auto& [name, values] : samples) state.counters[name] = median_of(values);
}

}  // namespace stepcheck
