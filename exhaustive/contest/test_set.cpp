#include "exhaustive/contest/test_set.hpp"

#include <fmt/format.h>

#include <set>

#include "exhaustive/judge/program.hpp"
#include "exhaustive/judge/solutions.hpp"
#include "exhaustive/subject/tests.hpp"
#include "exhaustive/sweep/wrong_solutions.hpp"

namespace stepcheck {
namespace {

std::shared_ptr<const Subject> answering_subject(const Problem& problem) {
  if (!problem.solvers().empty())
    return make_subject(problem, {.solver = problem.solvers().front().info.name});
  const std::string first = right_solutions(problem).front();
  return make_subject(
      problem,
      options_in(problem, {.file = problem.description().programs.reference.value_or(first)}));
}

Names counterexamples_for(const Problem& problem, std::uint64_t seed, int threads) {
  Report report = new_report(Command::sweep, seed, threads);
  Names inputs = catch_wrong_solutions(problem, {}, {}, {.threads = threads}, report);
  if (!report.stopped_by.empty()) throw Interrupted(report.stopped_by);
  if (!report.faults.empty()) throw std::runtime_error(report.faults.front());
  for (const CanaryResult& canary : report.canaries) {
    if (!canary.caught)
      throw std::runtime_error(canary.solver + " is listed as wrong, but was not caught");
  }
  return inputs;
}

Names share_of(const Domain& domain, std::uint64_t seed) {
  const bool chooses = domain.scale_for && domain.exported_scale == 0;
  const std::uint64_t scale = chooses ? domain.scale_for(200) : domain.exported_scale;
  if (domain.exported == 0 || (chooses && scale == 0)) return {};
  const std::uint64_t size = domain.sampled() ? domain.exported : domain.size(scale);
  Names inputs(std::min(size, domain.exported));
  for (std::uint64_t taken = 0; taken < inputs.size(); ++taken) {
    inputs[taken] =
        domain.input_at(seed, taken * (size - 1) / std::max<std::uint64_t>(1, inputs.size() - 1));
  }
  return inputs;
}

}  // namespace

std::map<std::string, std::string> make_test_set(const Problem& problem, std::uint64_t seed,
                                                 const std::string& folder, int threads) {
  const auto solver = answering_subject(problem);
  const Names counterexamples = counterexamples_for(problem, seed, threads);
  std::map<std::string, std::string> files;
  std::set<std::string> seen;
  std::string last_objection;
  const auto add = [&](const std::string& name, const Names& inputs) {
    for (const std::string& input : inputs) {
      const auto objection = problem.objection_to(input);
      if (objection) last_objection = *objection;
      if (objection || !seen.insert(input).second) continue;
      const Trial trial = solver->attempt(input, {});
      if (!trial.verdict.passed() ||
          !problem.check(input, trial.output, Layout::strict).verdict.passed()) {
        throw std::runtime_error(fmt::format("{} fails on {}", solver->traits().info.name,
                                             one_line(excerpt_of_input(input))));
      }
      const std::string stem = fmt::format("{}/{:03}-{}", folder, seen.size(), name);
      files.insert({{stem + ".in", input}, {stem + ".ans", trial.output}});
    }
  };
  for (const Domain& domain : domains_with_tests(problem)) add(domain.name, share_of(domain, seed));
  add("counterexample", counterexamples);
  if (files.empty()) throw std::runtime_error("no input that was made is legal: " + last_objection);
  return files;
}

}  // namespace stepcheck
