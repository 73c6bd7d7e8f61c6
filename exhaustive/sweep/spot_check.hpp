// A subject may load code that the harness does not know of. So some of the cases that count are
// run again, to see that they are still of the same subject.
#pragma once

#include "exhaustive/sweep/task.hpp"

namespace stepcheck {

struct Change {
  // Names the case.
  std::string what;
  // Set if a case that had passed fails now: its row, and how.
  std::size_t row = 0;
  std::optional<Failure> failure;
};

// Empty if the cases go as they did. Of a program that answers at random, only the verdicts are
// compared, and the report gets a note of that. The report has a row for each task.
std::optional<Change> spot_check(std::span<const Task> tasks, Report& report);

}  // namespace stepcheck
