// A domain is a name, a size, and a pure function from (seed, index) to an input. A seed keeps its
// meaning for good, so a changed function needs a new name, and a domain only grows at its end.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "properties/core/search_space.hpp"

namespace stepcheck {

// The most that a user may ask for as a domain's scale, with --small-max.
inline constexpr std::uint64_t scale_max = 2'000'000;

// Who runs a domain that was not asked for by name.
enum class DomainUse : std::uint8_t {
  always,
  // For a program it would take too long, or tell too little.
  built_in_solvers,
  // Only programs, and only once all else has passed, since a fault is plainer elsewhere.
  programs_that_pass,
  // Only if the subject's budget allows. Those that are `part_of_all` then do not run.
  if_it_fits,
};

struct Domain {
  std::string name;
  std::string summary;
  // The number of cases at a scale. Null for a sampled domain, which has as many as are asked for.
  std::function<std::uint64_t(std::uint64_t scale)> size;
  // The largest scale that fits a budget of cases, or 0 if none should run. Null if it has one
  // size.
  std::function<std::uint64_t(std::uint64_t cases)> scale_for;
  // The size at which it holds every legal input, if there is one.
  std::uint64_t complete_size = 0;
  DomainUse use = DomainUse::always;
  // Its cases were each put there for a reason.
  bool hand_picked = false;
  bool part_of_all = false;
  // What a case costs beside the subject's start, on two cores. It is estimated, never measured, so
  // that the sizes that follow are the same everywhere.
  double seconds_per_case = 0;
  // A checkpoint from before it was added resumes without it.
  bool added_later = false;
  // An exported test set takes at most this many cases, spread evenly over it at that scale.
  std::uint64_t exported = 0;
  std::uint64_t exported_scale = 0;
  std::function<std::string(std::uint64_t seed, std::uint64_t index)> input_at;
  // For a user's files: the path of each case, and a hash of them all.
  std::function<std::string(std::uint64_t index)> file_at;
  std::uint64_t fingerprint = 0;
  // Set if its inputs are searched for, and so depend on the subject. `input_at` then only probes.
  std::optional<SearchMethod> search;

  [[nodiscard]] bool sampled() const { return size == nullptr; }
};

// As a compiled problem gives it: `fill` makes the inputs from index `first` on.
template <class Input>
struct TypedDomain {
  Domain info;
  void (*fill)(std::uint64_t seed, std::uint64_t first, std::span<Input>) = nullptr;
};

// Makes a `fill` from a function of (seed, index).
template <auto InputAt, class Input>
void by_index(std::uint64_t seed, std::uint64_t first, std::span<Input> inputs) {
  for (Input& input : inputs) input = InputAt(seed, first++);
}

// Makes a `scale_for` that chooses from rising scales, and takes the least if none fits.
inline auto one_of_scales(const std::vector<std::uint64_t>& scales,
                          std::uint64_t (*size)(std::uint64_t)) {
  return [=](std::uint64_t cases) {
    std::uint64_t chosen = scales.front();
    for (const std::uint64_t scale : scales) chosen = size(scale) <= cases ? scale : chosen;
    return chosen;
  };
}

inline auto fixed_size(std::uint64_t size) {
  return [size](std::uint64_t /*scale*/) { return size; };
}

}  // namespace stepcheck
