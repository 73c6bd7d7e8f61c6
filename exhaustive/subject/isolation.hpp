#pragma once

#include <functional>

#include "properties/core/problem.hpp"

namespace stepcheck {

// Runs a trial in a child process, so that a crash is a runtime-error and a hang a time-limit.
Trial run_isolated(const std::function<Trial()>& run, double seconds_max);

}  // namespace stepcheck
