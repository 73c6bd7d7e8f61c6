#include "exhaustive/subject/lookup.hpp"

#include <algorithm>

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

const SolverEntry& solver_named(const Problem& problem, const std::string& name) {
  demand_known_solvers({&problem}, {name});
  return *std::ranges::find_if(problem.solvers(),
                               [&](const SolverEntry& solver) { return solver.info.name == name; });
}

const DomainInfo& domain_named(const Problem& problem, const std::string& name) {
  demand_known_domains({&problem}, {name});
  return *std::ranges::find(problem.domains(), name, &DomainInfo::name);
}

void demand_known_solvers(const Problems& problems, const Names& names) {
  Names valid;
  for (const Problem* problem : problems) {
    for (const SolverEntry& solver : problem->solvers()) add_once(valid, solver.info.name);
  }
  demand_known("solver", names, valid);
}

void demand_known_domains(const Problems& problems, const Names& names) {
  Names valid;
  for (const Problem* problem : problems) {
    for (const DomainInfo& domain : problem->domains()) add_once(valid, domain.name);
  }
  demand_known("domain", names, valid);
}

}  // namespace stepcheck
