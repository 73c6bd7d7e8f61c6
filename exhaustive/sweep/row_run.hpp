#pragma once

#include "exhaustive/sweep/sweep.hpp"

namespace stepcheck {

// Runs what is left of the report's row `at` until the deadline, and sets its ending. It calls
// `on_progress` often, with the report up to date. Returns false if a built-in solver crashed or
// hung, which ends the run.
bool run_row(const Task& task, std::size_t at, double deadline, const SweepOptions& options,
             Report& report, const std::function<void()>& on_progress);

}  // namespace stepcheck
