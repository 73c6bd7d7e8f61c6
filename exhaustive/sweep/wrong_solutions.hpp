// Subjects that are expected to fail: built-in canaries, and the solutions that a problem lists as
// wrong or slow. Tests that let one pass would let others pass too.
#pragma once

#include "exhaustive/sweep/sweep.hpp"

namespace stepcheck {

struct Catches {
  std::vector<CanaryResult> canaries;
  // Whole and shrunk.
  Names inputs;
  // As they were found, for the other wrong solutions and for the other slow ones.
  Names leads, slow_leads;
  std::shared_ptr<RecipeBook> recipes;
  // Of running cases, without building and shrinking.
  double seconds = 0;
  std::string stopped_by;
};

// Runs each until it fails as expected. A canary gets eight fixed cases. A solution gets those of
// the run at hand, and then the default ones of four seeds; or, if the run has a time, its share of
// that beside so many `others`. `limits` are the user's.
Catches catch_wrong_solutions(std::span<const std::shared_ptr<const Problem>> problems,
                              const SubjectOptions& limits, const SweepOptions& options,
                              std::size_t others);

}  // namespace stepcheck
