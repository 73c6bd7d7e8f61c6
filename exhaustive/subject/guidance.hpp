// What a problem gives the guided search: ways to make and change inputs, and to run a program.
#pragma once

#include "exhaustive/subject/problem.hpp"

namespace stepcheck {

// The functions are pure, apart from drawing from the stream, and are called from many threads.
// An input is longer than `bytes_max` only where none is so short.
struct Guidance {
  // Mostly small.
  std::function<std::string(RandomStream&, std::uint64_t bytes_max)> fresh;
  std::function<std::string(RandomStream&, std::uint64_t bytes_max)> large;
  // One of the longest edge cases.
  std::function<std::string(RandomStream&)> extreme;
  // A change that keeps the structure, and may put in one of the `values`.
  std::function<std::string(std::string_view input, RandomStream&,
                            std::span<const std::int64_t> values, std::uint64_t bytes_max)>
      mutate;
  // The same pattern, as large as it can be.
  std::function<std::optional<std::string>(std::string_view input, RandomStream&,
                                           std::uint64_t bytes_max)>
      grow;
  // Whether those two can take it. A test or a generator's input may not fit the spec.
  std::function<bool(std::string_view input)> reads;
  // Each change is a seed that restyles some items, in the same way at any scale. Large sizes are
  // their bounds divided by `scale`.
  std::function<std::optional<std::string>(
      std::uint64_t seed, std::span<const std::uint64_t> changes, std::int64_t scale)>
      by_recipe;
  // The changes below it give each item each of the few styles that are most often costly.
  std::uint64_t bold_changes = 0;
  std::uint64_t typical_bytes = 0;
  // What a case of that length costs beside the subject's start, by an estimate.
  std::function<double(std::uint64_t bytes)> seconds_for;
  // Null where a solution cannot run by itself.
  std::function<Call(std::string_view input)> call_for;
  // A wrong solution often lacks the very branch that this one has.
  std::optional<Program> reference;
};

}  // namespace stepcheck
