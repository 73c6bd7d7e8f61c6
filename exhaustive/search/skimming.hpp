// A solution that is slow on short inputs may be quick on others, such as those with large values.
// Skimming gives each fresh input a moment, and proposes those on which the solution has ended.
#pragma once

#include "exhaustive/search/search.hpp"
#include "exhaustive/subject/guidance.hpp"
#include "exhaustive/subject/timing.hpp"

namespace stepcheck {

// It goes by the clock. It ends by itself if hardly any input is quick.
bool can_skim(const Guidance& guidance, const Effort& effort);
std::unique_ptr<Searcher> skimming_search(const Guidance& guidance, Timer timer,
                                          const Effort& effort);

}  // namespace stepcheck
