// The commands that run no case: `init` and `list`.
#include <fmt/core.h>

#include "exhaustive/cli/commands.hpp"
#include "exhaustive/folder/open.hpp"
#include "exhaustive/manifest/init.hpp"
#include "exhaustive/subject/lookup.hpp"
#include "exhaustive/system/phrases.hpp"
#include "exhaustive/system/terminal.hpp"
#include "properties/core/printable.hpp"

namespace stepcheck {
namespace {

std::string describe_size(const Domain& domain) {
  if (domain.search) return "searched";
  if (domain.sampled())
    return domain.use == DomainUse::programs_that_pass ? "sampled, judge only" : "sampled";
  return !domain.scale_for ? count_of(domain.size(0), "case") : "finite";
}

std::string describe(const Problem& problem) {
  const Description& about = problem.description();
  std::string text = printable(about.name + ": " + about.summary) +
                     (about.limit.steps == no_limit
                          ? ""
                          : "; at most " + count_of(about.limit.steps, about.limit.noun)) +
                     "\n";
  std::size_t width = 12;
  for (const std::string& path : concatenated({about.programs.accepted, about.programs.wrong}))
    width = std::max(width, printable(path).size());
  const auto line = [&](std::string_view role, std::string_view name, std::string_view figure,
                        std::string_view summary) {
    return fmt::format("  {:<7} {:<{}} {:<21} {}\n", role, printable(name), width, figure, summary);
  };
  for (const std::string& path : about.programs.accepted)
    text += line("solver", path, "", "must pass");
  for (const std::string& path : about.programs.wrong)
    text += line("canary", path, "", "must be caught");
  if (!about.test_files.empty())
    text += line("domain", "tests", count_of(about.test_files.size(), "case"), "input files");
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

int init_problem(const Options& options) {
  for (const std::string& said : init_folder(options.operands.front()))
    print(printable(said) + "\n");
  return 0;
}

int list_problems(const Options& options) {
  std::vector<std::string> sections;
  for (const Problem* problem : options.operands.empty() ? select_problems({}) : Problems{})
    sections.push_back(describe(*problem));
  for (const std::string& name : options.operands)
    sections.push_back(describe(*open_problem(name, 0)));
  print(joined(sections, "\n"));
  return 0;
}

}  // namespace stepcheck
