#pragma once

#include "exhaustive/judge/warden.hpp"
#include "exhaustive/subject/subject.hpp"

namespace stepcheck {

struct Limits {
  double cpu_seconds = 0;
  std::uint64_t memory_bytes = 0;
  Layout layout = Layout::lenient;
};

// The verdict on one run of a program: its limits, then how it ended, then its answer.
Attempt diagnose(const Problem& problem, const std::string& input, Run run, const Limits& limits);

}  // namespace stepcheck
