#pragma once

#include <functional>

#include "properties/core/problem.hpp"

namespace stepcheck {

// Runs a trial in a child process, so that a crash is a runtime-error and a hang a time-limit.
Trial run_isolated(const std::function<Trial()>& run, double seconds_max);

// The trial of a case that gave no plan.
Trial failed_trial(Kind kind, std::string message);

}  // namespace stepcheck
