#include <fmt/core.h>

#include "exhaustive/cli/shared_options.hpp"
#include "exhaustive/contest/test_set.hpp"
#include "exhaustive/subject/lookup.hpp"
#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/terminal.hpp"
#include "properties/core/printable.hpp"

namespace stepcheck {
namespace {

int export_tests(const Arguments& arguments) {
  const Problem& problem = problem_named(arguments.positionals[0]);
  const std::string& folder = arguments.positionals[1];
  const std::uint64_t seed = seed_of(arguments);
  std::map<std::string, std::string> files;
  for (const auto& [name, input, answer] : make_test_set(problem, seed)) {
    files[fmt::format("{}/{}.in", folder, name)] = input;
    files[fmt::format("{}/{}.ans", folder, name)] = answer;
  }
  demand_writable_folder(folder);
  for (const auto& [path, bytes] : files) {
    if (path_exists(path)) throw Refusal(path + " exists, and export overwrites nothing");
  }
  for (const auto& [path, bytes] : files) create_file(path, bytes);
  print(fmt::format("Wrote {} inputs and their answers to {}. Seed {}.\n", files.size() / 2,
                    printable(folder), seed));
  return 0;
}

}  // namespace

Command export_command() {
  return {.name = "export",
          .usage = "PROBLEM DIR [--seed N]",
          .summary = "Write a test set for a contest, as NAME.in and NAME.ans",
          .positionals_min = 2,
          .positionals_max = 2,
          .options = {seed_option()},
          .examples = {"export squid tests"},
          .run = export_tests};
}

}  // namespace stepcheck
