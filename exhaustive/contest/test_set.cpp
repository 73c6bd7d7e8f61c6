#include "exhaustive/contest/test_set.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <stdexcept>

#include "exhaustive/judge/program.hpp"
#include "exhaustive/system/phrases.hpp"

namespace stepcheck {

std::map<std::string, std::string> make_test_set(const Problem& problem, std::uint64_t seed,
                                                 const std::string& folder) {
  const auto solver = make_subject(problem, {.solver = problem.solvers().front().info.name});
  std::map<std::string, std::string> files;
  std::set<std::string> seen;
  for (const Domain& domain : problem.domains()) {
    const std::uint64_t size =
        domain.sampled() ? domain.exported : domain.size(domain.exported_scale);
    const std::uint64_t count = std::min(size, domain.exported);
    for (std::uint64_t taken = 0; taken < count; ++taken) {
      const std::uint64_t index = taken * (size - 1) / std::max<std::uint64_t>(1, count - 1);
      const std::string input = domain.input_at(seed, index);
      if (!seen.insert(input).second) continue;
      const std::string answer = solver->attempt(input, {}).output;
      if (!problem.check(input, answer, Layout::strict).verdict.passed()) {
        throw std::runtime_error("the default solver fails on " + one_line(input));
      }
      const std::string stem = fmt::format("{}/{:03}-{}", folder, seen.size(), domain.name);
      files.insert({{stem + ".in", input}, {stem + ".ans", answer}});
    }
  }
  return files;
}

}  // namespace stepcheck
