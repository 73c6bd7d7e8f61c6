#include <fmt/format.h>

#include <filesystem>

#include "exhaustive/cli/commands.hpp"
#include "exhaustive/contest/test_set.hpp"
#include "exhaustive/subject/lookup.hpp"
#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/signals.hpp"
#include "exhaustive/system/terminal.hpp"
#include "properties/core/printable.hpp"

namespace stepcheck {

int export_tests(const Options& options) {
  catch_interrupts();
  const std::string& folder = options.operands.front();
  std::map<std::string, std::string> files;
  for (const auto& [name, input, answer] :
       make_test_set(problem_named(options.problem), options.seed.value)) {
    files[fmt::format("{}/{}.in", folder, name)] = input;
    files[fmt::format("{}/{}.ans", folder, name)] = answer;
  }
  for (const auto& [path, bytes] : files) {
    if (path_exists(path)) throw Refusal(path + " exists, and export overwrites nothing");
  }
  Words new_folders;
  for (std::filesystem::path path = folder; !path.empty() && !path_exists(path);
       path = path.parent_path()) {
    new_folders.push_back(path);
  }
  try {
    demand_writable_folder(folder);
    create_files(files);
  } catch (const std::exception&) {
    for (const std::string& path : new_folders) rmdir(path.c_str());
    throw;
  }
  print(fmt::format("Wrote {} inputs and their answers to {}. Seed {}.\n", files.size() / 2,
                    printable(folder), options.seed.value));
  return 0;
}

}  // namespace stepcheck
