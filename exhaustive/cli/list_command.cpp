#include <fmt/core.h>

#include "exhaustive/cli/command.hpp"
#include "exhaustive/subject/lookup.hpp"
#include "exhaustive/system/phrases.hpp"
#include "exhaustive/system/terminal.hpp"

namespace stepcheck {
namespace {

std::string line(std::string_view role, std::string_view name, std::string_view figure,
                 std::string_view summary) {
  return fmt::format("  {:<7} {:<12} {:<21} {}\n", role, name, figure, summary);
}

std::string describe_size(const DomainInfo& domain) {
  if (domain.sampled())
    return domain.use == DomainUse::judge_after_pass ? "sampled, judge only" : "sampled";
  const std::uint64_t size = domain.size({.small_max = 1});
  return size == domain.size({.small_max = small_max_limit}) ? count_of(size, "case") : "finite";
}

std::string describe(const Problem& problem) {
  const Description& about = problem.description();
  std::string text = fmt::format("{}: {}; at most {}\n", about.name, about.summary,
                                 count_of(about.limit.steps, about.limit.noun));
  for (const auto& [info, expected] : problem.solvers()) {
    text += expected ? line("canary", info.name, name_of(expected->kind), info.summary)
                     : line("solver", info.name, "bound " + grouped(info.bound), info.summary);
  }
  for (const DomainInfo& domain : problem.domains()) {
    text += line("domain", domain.name, describe_size(domain), domain.summary);
  }
  return text;
}

int list_problems(const Arguments& arguments) {
  std::vector<std::string> sections;
  for (const Problem* problem : select_problems(arguments.positionals)) {
    sections.push_back(describe(*problem));
  }
  print(joined(sections, "\n"));
  return 0;
}

}  // namespace

Command list_command() {
  return {.name = "list",
          .usage = "[PROBLEM...]",
          .summary = "List the problems, their solvers with their bounds, and their domains",
          .positionals_max = SIZE_MAX,
          .examples = {"list"},
          .run = list_problems};
}

}  // namespace stepcheck
