// The shrinker goes on from the next way after a success, so a way should keep its meaning as the
// input shrinks: runs have fixed lengths, the longest first, and are tried from the back.
#pragma once

#include <optional>

#include "properties/spec/range.hpp"

namespace stepcheck::spec {

inline constexpr std::size_t run_lengths = 24;
inline constexpr std::size_t bold_runs_per_length = 16;
inline constexpr std::size_t bold_runs = run_lengths * bold_runs_per_length;

struct Run {
  std::int64_t first;
  std::int64_t length;
};

// Of each length, the runs in a list that at most 16 of them cover.
inline std::optional<Run> bold_run(std::size_t way, std::int64_t size) {
  const std::int64_t length = std::int64_t{1} << (run_lengths - 1 - way / bold_runs_per_length);
  const auto first = length * saturated(bold_runs_per_length - 1 - way % bold_runs_per_length);
  if (size > length * saturated(bold_runs_per_length) || size * 2 <= length || first > size) {
    return std::nullopt;
  }
  return Run{first, length};
}

// At least as many as there are.
inline std::size_t fine_runs(std::int64_t size) {
  return size > saturated(bold_runs_per_length) ? 2 * static_cast<std::size_t>(size) + run_lengths
                                                : 0;
}

// The shorter runs.
inline std::optional<Run> fine_run(std::size_t way, std::int64_t size) {
  auto index = static_cast<std::int64_t>(way);
  for (std::int64_t length = std::int64_t{1} << run_lengths; length > 0; length /= 2) {
    if (size <= length * saturated(bold_runs_per_length)) continue;
    const std::int64_t runs = size / length + 1;
    if (index < runs) return Run{(runs - 1 - index) * length, length};
    index -= runs;
  }
  return std::nullopt;
}

}  // namespace stepcheck::spec
