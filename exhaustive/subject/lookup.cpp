#include "exhaustive/subject/lookup.hpp"

#include <algorithm>

#include "exhaustive/system/errors.hpp"

namespace stepcheck {
namespace {

void demand_known(const char* what, const Names& names, const Names& valid) {
  for (const std::string& name : names) {
    if (!contains(valid, name)) refuse_unknown(what, name, valid);
  }
}

}  // namespace

Problems select_problems(const Names& names) {
  Names valid;
  Problems problems;
  for (const Problem* problem : all_problems()) {
    valid.push_back(problem->description().name);
    if (names.empty() || contains(names, valid.back())) problems.push_back(problem);
  }
  demand_known("problem", names, valid);
  return problems;
}

const Problem& problem_named(const std::string& name) { return *select_problems({name}).front(); }

const BuiltInSolver& solver_named(const Problem& problem, const std::optional<std::string>& name) {
  if (!name) return problem.solvers().at(0);
  demand_known_solvers({&problem}, {*name});
  return *std::ranges::find(problem.solvers(), *name,
                            [](const auto& solver) { return solver.info.name; });
}

const Domain& domain_named(const Problem& problem, const std::string& name) {
  demand_known_domains({&problem}, {name});
  return *std::ranges::find(problem.domains(), name, &Domain::name);
}

std::string legal_input(const Problem& problem, std::string_view text) {
  try {
    return problem.tidy(text);
  } catch (const BadText& error) {
    throw Refusal(why_illegal(problem, error));
  }
}

std::string why_illegal(const Problem& problem, const BadText& error) {
  return "illegal " + problem.description().name + " input: " + error.what();
}

void demand_known_solvers(const Problems& problems, const Names& names) {
  Names valid;
  for (const Problem* problem : problems) {
    for (const BuiltInSolver& solver : problem->solvers()) add_once(valid, solver.info.name);
  }
  demand_known("solver", names, valid);
}

void demand_known_domains(const Problems& problems, const Names& names) {
  Names valid;
  for (const Problem* problem : problems) {
    for (const Domain& domain : problem->domains()) add_once(valid, domain.name);
  }
  demand_known("domain", names, valid);
}

}  // namespace stepcheck
