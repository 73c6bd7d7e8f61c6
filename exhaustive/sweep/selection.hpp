// From the names on a command line to tasks. An unknown name is a Refusal that lists the valid
// ones.
#pragma once

#include <string>
#include <vector>

#include "exhaustive/subject/built_in.hpp"
#include "exhaustive/sweep/task.hpp"
#include "exhaustive/system/names.hpp"

namespace stepcheck {

// An empty list selects all.
struct Selection {
  Names problems;
  Names solvers;
  Names domains;
};

struct Sizes {
  DomainOptions domain;
  // Empty for as many as the time allows.
  std::optional<std::uint64_t> samples;
};

std::vector<Task> select_sweep(const Selection& selection, const Sizes& sizes,
                               const BuiltInOptions& options);

std::vector<DomainInfo> select_judge_domains(const Problem& problem, const Names& names);
Task task_for(std::shared_ptr<const Subject> subject, const DomainInfo& domain, const Sizes& sizes);

}  // namespace stepcheck
