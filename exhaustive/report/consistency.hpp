#pragma once

#include <stdexcept>

#include "exhaustive/report/report.hpp"

namespace stepcheck {

// Completes "the file ...", as in "is cut short".
class BadReport : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Throws BadReport if the figures of a report that was read contradict each other.
void demand_consistent(const Report& report);

}  // namespace stepcheck
