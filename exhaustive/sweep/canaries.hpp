#pragma once

#include "exhaustive/report/report.hpp"
#include "exhaustive/subject/lookup.hpp"

namespace stepcheck {

// Sends each faulty solver, on fixed cases, both ways that a real one may take: through the engine,
// and as a program's text through the judge. A harness that lets one pass would let a real fault
// pass.
void run_canaries(const Problems& problems, Path path, Report& report);

}  // namespace stepcheck
