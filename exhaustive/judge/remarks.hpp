#pragma once

#include "exhaustive/report/report.hpp"
#include "exhaustive/subject/subject.hpp"

namespace stepcheck {

// What an author wants to know beside the verdict: how few steps the worst input needs, and what a
// contest would award for a partial solution.
void add_remarks(const Subject& program, Report& report);

}  // namespace stepcheck
