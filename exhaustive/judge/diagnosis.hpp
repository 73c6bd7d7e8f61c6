#pragma once

#include <string_view>

#include "exhaustive/process/run.hpp"
#include "properties/core/problem.hpp"

namespace stepcheck {

// The verdict on one run of a program: its limits, then how it ended, then its answer.
Trial diagnose(const Problem& problem, const std::string& input, Run run, Layout layout);

}  // namespace stepcheck
