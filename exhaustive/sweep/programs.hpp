// Many programs as the subjects of one run.
#pragma once

#include "exhaustive/subject/subject.hpp"

namespace stepcheck {

// So that their report can still be read.
inline constexpr std::size_t programs_max = 1'000;

// Files stand as they are given, and folders are searched for sources. A path that is missing, or a
// folder with no source, is a Refusal.
Names find_programs(const Names& paths);

// One for each file. What keeps one from being built is thrown by its first case.
std::vector<std::shared_ptr<const Subject>> make_programs(const Problem& problem,
                                                          const Names& files,
                                                          const SubjectOptions& options,
                                                          int threads);

}  // namespace stepcheck
