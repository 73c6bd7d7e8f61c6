#pragma once

#include <cmath>
#include <string>

#include "exhaustive/subject/subject.hpp"

namespace stepcheck {

struct ShrinkBudget {
  std::size_t attempts = 0;
  double deadline = HUGE_VAL;
};

// Replaces a failing input and its trial by a legal input, no larger, that fails with the same
// kind. If an attempt throws, they are the best so far.
void shrink(const Subject& subject, ShrinkBudget budget, std::string& input, Trial& trial);

}  // namespace stepcheck
