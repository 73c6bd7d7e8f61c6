// From the names on a command line to tasks. A name that is unknown, or that would run no case, is
// a Refusal.
#pragma once

#include "exhaustive/sweep/task.hpp"

namespace stepcheck {

// An empty list selects all.
struct Selection {
  Names problems;
  Names solvers;
  Names domains;
};

// Of built-in solvers, each with `options`.
std::vector<Task> select_sweep(const Selection& selection, SubjectOptions options,
                               std::uint64_t seed, const JobOptions& job);

// Of one subject. It may be empty only for a built-in solver.
std::vector<Task> select_domains(const std::shared_ptr<const Subject>& subject,
                                 const Names& domains, std::uint64_t seed, const JobOptions& job,
                                 bool by_name = true);

}  // namespace stepcheck
