#pragma once

#include <string>

#include "exhaustive/subject/subject.hpp"

namespace stepcheck {

struct FailingCase {
  std::string input;
  Attempt attempt;
};

// A legal input, no larger, that fails with the same kind. An interrupt keeps the best so far.
FailingCase shrink(const Subject& subject, FailingCase failing);

}  // namespace stepcheck
