#pragma once

#include "exhaustive/replay/shrink.hpp"
#include "exhaustive/report/report.hpp"

namespace stepcheck {

// Runs a failing case again, shrinks it and explains it. `example` comes with its kind, input and
// replay line, and `evidence` is the failing run, where it was kept. If trouble cuts this short,
// there is a note.
void investigate(const Subject& subject, std::optional<Trial> evidence, const ShrinkBudget& budget,
                 Counterexample& example, Names& notes);

}  // namespace stepcheck
