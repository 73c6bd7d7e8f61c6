#pragma once

#include "exhaustive/subject/subject.hpp"

namespace stepcheck {

// The one way to a subject, be it a solver's name, a file or a command. At most `threads` workers
// may use it. A solver, program or compiler that is missing is a Refusal.
// Call it early: a program's peak memory starts from the harness's size at this moment.
std::shared_ptr<const Subject> make_subject(const Problem& problem, const SubjectOptions& options,
                                            int threads = 1);

}  // namespace stepcheck
