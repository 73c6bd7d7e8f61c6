#pragma once

#include "exhaustive/report/report.hpp"

namespace stepcheck {

// Throws BadReport if the figures of a report that was read contradict each other.
void demand_consistent(const Report& report);

}  // namespace stepcheck
