// Beam search: expand every state of a generation, and keep the best-scored children as the next.
// The beam narrows as it goes, because a chain that ends far ahead tends to lead from early on: for
// the same time, trying more starts gains more than following each one further down its ranks.
// It finds costly inputs; finding none proves nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>

#include "properties/core/search_space.hpp"

namespace stepcheck {

// Called on the thread that runs the beam.
struct BeamObserver {
  // Asked often, so it should be cheap. The longest gap is one sort of a generation.
  std::function<bool()> should_stop;
  // The most steps found so far, by any restart.
  std::function<std::uint64_t()> steps_most;
  // Takes a legal input that is expected to cost more than that: at most one for each generation.
  std::function<void(const std::string& input)> offer;
};

// How many starts a restart draws: few at first, to answer at once, then up to 10 MB of states.
std::size_t beam_width(std::uint64_t restart);

// Runs until the space has no more children, or the observer says to stop. The states visited
// depend only on the space, the seed and the restart.
void run_beam(const SearchSpace& space, std::uint64_t seed, std::uint64_t restart,
              const BeamObserver& observer);

}  // namespace stepcheck
