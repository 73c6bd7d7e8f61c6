#include "exhaustive/contest/test_set.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <stdexcept>

#include "exhaustive/system/phrases.hpp"

namespace stepcheck {
namespace {

std::string checked_answer(const Problem& problem, const std::string& input) {
  const Trial trial = problem.run_one(problem.solvers().front().info.name, input, Path::scalar);
  if (!problem.check_output(input, trial.output, Layout::strict).verdict.passed()) {
    throw std::runtime_error("the default solver fails on " + one_line(input));
  }
  return trial.output;
}

}  // namespace

std::vector<TestFile> make_test_set(const Problem& problem, std::uint64_t seed) {
  const DomainOptions options{.seed = seed, .small_max = 10};
  std::vector<TestFile> files;
  std::set<std::string> seen;
  for (const DomainInfo& domain : problem.domains()) {
    const std::uint64_t size = domain.sampled() ? domain.exported : domain.size(options);
    const std::uint64_t count = std::min(size, domain.exported);
    for (std::uint64_t taken = 0; taken < count; ++taken) {
      const std::uint64_t index = taken * (size - 1) / std::max<std::uint64_t>(1, count - 1);
      const std::string input = problem.input_at({domain.name, options}, index);
      if (!seen.insert(input).second) continue;
      files.push_back({fmt::format("{:03}-{}", files.size() + 1, domain.name), input,
                       checked_answer(problem, input)});
    }
  }
  return files;
}

}  // namespace stepcheck
