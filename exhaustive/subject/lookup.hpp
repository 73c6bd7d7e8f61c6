// Problems, solvers and domains by name. An unknown name is a Refusal that lists the valid ones.
#pragma once

#include <string>
#include <vector>

#include "exhaustive/system/names.hpp"
#include "properties/core/problem.hpp"

namespace stepcheck {

using Problems = std::vector<const Problem*>;

// An empty list selects all.
Problems select_problems(const Names& names);

const Problem& problem_named(const std::string& name);
const SolverEntry& solver_named(const Problem& problem, const std::string& name);
const DomainInfo& domain_named(const Problem& problem, const std::string& name);

// Each name must be known to at least one of the problems.
void demand_known_solvers(const Problems& problems, const Names& names);
void demand_known_domains(const Problems& problems, const Names& names);

}  // namespace stepcheck
