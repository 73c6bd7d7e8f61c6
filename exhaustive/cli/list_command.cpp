#include <fmt/core.h>

#include "exhaustive/cli/commands.hpp"
#include "exhaustive/subject/lookup.hpp"
#include "exhaustive/system/phrases.hpp"
#include "exhaustive/system/terminal.hpp"

namespace stepcheck {
namespace {

std::string line(std::string_view role, std::string_view name, std::string_view figure,
                 std::string_view summary) {
  return fmt::format("  {:<7} {:<12} {:<21} {}\n", role, name, figure, summary);
}

std::string describe_size(const Domain& domain) {
  if (domain.search) return "searched";
  if (domain.sampled())
    return domain.use == DomainUse::programs_that_pass ? "sampled, judge only" : "sampled";
  return !domain.scale_for ? count_of(domain.size(0), "case") : "finite";
}

std::string describe(const Problem& problem) {
  const Description& about = problem.description();
  std::string text = fmt::format("{}: {}; at most {}\n", about.name, about.summary,
                                 count_of(about.limit.steps, about.limit.noun));
  for (const auto& [info, expected, run_block, run_one] : problem.solvers()) {
    text += expected ? line("canary", info.name, name_of(expected->kind), info.summary)
                     : line("solver", info.name, "bound " + grouped(info.bound), info.summary);
  }
  for (const Domain& domain : problem.domains()) {
    text += line("domain", domain.name, describe_size(domain), domain.summary);
  }
  return text;
}

}  // namespace

int list_problems(const Options& options) {
  std::vector<std::string> sections;
  for (const Problem* problem : select_problems(options.operands)) {
    sections.push_back(describe(*problem));
  }
  print(joined(sections, "\n"));
  return 0;
}

}  // namespace stepcheck
