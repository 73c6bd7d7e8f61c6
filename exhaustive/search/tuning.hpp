// Finds time-outs that need the right pattern in several items at once. It changes a recipe, times
// the subject alone on a sketch of it, and tries the slowest at full size.
#pragma once

#include "exhaustive/search/search.hpp"
#include "exhaustive/subject/guidance.hpp"
#include "exhaustive/subject/timing.hpp"

namespace stepcheck {

// It goes by the clock and never ends by itself. Short inputs need no sketch, and where every run
// is slow, none can be spared from the search for a wrong answer.
bool can_tune(const Guidance& guidance, const Effort& effort);
std::unique_ptr<Searcher> tuning_search(const Guidance& guidance, Timer timer,
                                        const Effort& effort);

}  // namespace stepcheck
