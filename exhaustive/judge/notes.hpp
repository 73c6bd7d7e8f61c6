#pragma once

#include "exhaustive/report/report.hpp"
#include "exhaustive/subject/subject.hpp"

namespace stepcheck {

// What an author wants to know beside the verdict: how few steps the worst input needs, what a
// contest would award for a partial solution, and how a failing command was run.
void add_notes(const Subject& program, Report& report);

}  // namespace stepcheck
