// A solver that is compiled into the harness, as a subject.
#pragma once

#include "exhaustive/subject/subject.hpp"

namespace stepcheck {

std::shared_ptr<const Subject> built_in_subject(const Problem& problem,
                                                const SubjectOptions& options);

// Runs a trial in a child process, so that a crash is a runtime-error and a hang a time-limit.
Trial run_isolated(const std::function<Trial()>& run, double hang_seconds);

}  // namespace stepcheck
