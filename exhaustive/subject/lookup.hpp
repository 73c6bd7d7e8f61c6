// What a user names: problems, solvers, domains and inputs. A bad one is a Refusal.
#pragma once

#include "exhaustive/system/names.hpp"
#include "properties/core/problem.hpp"

namespace stepcheck {

using Problems = std::vector<const Problem*>;

inline const Problem& problem_named(const std::string& name) {
  return *named(all_problems(), "problem", name,
                [](const Problem* one) { return one->description().name; });
}

// An empty list selects all.
inline Problems select_problems(const Names& names) {
  for (const std::string& name : names) problem_named(name);
  Problems problems;
  for (const Problem* problem : all_problems()) {
    if (names.empty() || contains(names, problem->description().name)) problems.push_back(problem);
  }
  return problems;
}

// With no name, the first.
inline const BuiltInSolver& solver_named(const std::vector<BuiltInSolver>& solvers,
                                         const std::optional<std::string>& name) {
  if (!name) return solvers.at(0);
  return named(solvers, "solver", *name, [](const BuiltInSolver& one) { return one.info.name; });
}

inline const Domain& domain_named(const std::vector<Domain>& domains, const std::string& name) {
  return named(domains, "domain", name, &Domain::name);
}

inline std::string why_illegal(const Problem& problem, const BadText& error) {
  return "illegal " + problem.description().name + " input: " + error.what();
}

// In the statement's layout.
inline std::string legal_input(const Problem& problem, std::string_view text) {
  try {
    return problem.tidy(text);
  } catch (const BadText& error) {
    throw Refusal(why_illegal(problem, error));
  }
}

}  // namespace stepcheck
