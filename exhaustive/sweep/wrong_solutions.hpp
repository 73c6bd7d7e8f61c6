// The solutions that a problem folder lists as wrong are its canaries: tests that let one pass
// would let others pass too.
#pragma once

#include "exhaustive/sweep/selection.hpp"
#include "exhaustive/sweep/sweep.hpp"

namespace stepcheck {

// Runs each until it fails: on the cases of the run at hand, then on the default ones, and then on
// three more seeds. Adds a canary for each to the report, and returns their whole shrunk inputs.
Names catch_wrong_solutions(const Problem& problem, const Selection& selection,
                            const SubjectOptions& limits, SweepOptions options, Report& report);

}  // namespace stepcheck
