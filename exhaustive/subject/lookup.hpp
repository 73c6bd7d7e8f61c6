// What a user names: problems, solvers, domains and inputs. An unknown name is a Refusal that lists
// the valid ones.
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
// With no name, the problem's first.
const BuiltInSolver& solver_named(const Problem& problem, const std::optional<std::string>& name);
const Domain& domain_named(const Problem& problem, const std::string& name);

// In the statement's layout. An illegal input is a Refusal.
std::string legal_input(const Problem& problem, std::string_view text);
std::string why_illegal(const Problem& problem, const BadText& error);

// Each name must be known to at least one of the problems.
void demand_known_solvers(const Problems& problems, const Names& names);
void demand_known_domains(const Problems& problems, const Names& names);

}  // namespace stepcheck
