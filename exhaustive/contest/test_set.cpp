#include "exhaustive/contest/test_set.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <stdexcept>

#include "exhaustive/judge/program.hpp"
#include "exhaustive/system/phrases.hpp"

namespace stepcheck {
namespace {

std::string checked_answer(const Subject& solver, const std::string& input) {
  const Trial trial = solver.attempt(input, {});
  if (!solver.problem().check(input, trial.output, Layout::strict).verdict.passed()) {
    throw std::runtime_error("the default solver fails on " + one_line(input));
  }
  return trial.output;
}

}  // namespace

std::vector<TestFile> make_test_set(const Problem& problem, std::uint64_t seed) {
  const auto solver = make_subject(problem, {.solver = problem.solvers().front().info.name});
  std::vector<TestFile> files;
  std::set<std::string> seen;
  for (const Domain& domain : problem.domains()) {
    const std::uint64_t size =
        domain.sampled() ? domain.exported : domain.size(domain.exported_scale);
    const std::uint64_t count = std::min(size, domain.exported);
    for (std::uint64_t taken = 0; taken < count; ++taken) {
      const std::uint64_t index = taken * (size - 1) / std::max<std::uint64_t>(1, count - 1);
      const std::string input = domain.input_at(seed, index);
      if (!seen.insert(input).second) continue;
      files.push_back({fmt::format("{:03}-{}", files.size() + 1, domain.name), input,
                       checked_answer(*solver, input)});
    }
  }
  return files;
}

}  // namespace stepcheck
