// What a problem folder says of its solutions: which there are, and how they are built and run.
#pragma once

#include "exhaustive/subject/subject.hpp"

namespace stepcheck {

// A folder's accepted ones, or else its reference. None is a Refusal.
Names right_solutions(const Problem& problem);
// By its path, or the end of that.
std::string solution_named(const Problem& problem, const std::string& name);

// With what the problem says of its programs, where the options leave that open.
SubjectOptions options_in(const Problem& problem, SubjectOptions options);

// By --language or the file's ending. A folder of sources counts as such.
bool is_in_c_or_cpp(const SubjectOptions& options);

}  // namespace stepcheck
