#include "exhaustive/folder/open.hpp"

#include <algorithm>
#include <filesystem>

#include "exhaustive/folder/folder_problem.hpp"
#include "exhaustive/subject/lookup.hpp"
#include "exhaustive/system/files.hpp"

namespace stepcheck {

bool names_a_problem_folder(const std::string& name) {
  const auto has_the_name = [&](const Problem* problem) {
    return problem->description().name == name;
  };
  return std::ranges::none_of(all_problems(), has_the_name) && is_folder(name);
}

std::shared_ptr<const Problem> open_problem(const std::string& name, int threads) {
  if (names_a_problem_folder(name)) return folder_problem(read_manifest(name), threads);
  try {
    return {std::shared_ptr<void>{}, &problem_named(name)};
  } catch (const Refusal& refusal) {
    throw Refusal(std::string{refusal.what()} + ", or a folder with a " + manifest_name);
  }
}

std::vector<std::string> files_of_problem(const std::string& name) {
  if (!names_a_problem_folder(name)) return {};
  const Manifest manifest = read_manifest(name);
  Names files = concatenated({{manifest.path}, manifest.tests, manifest.accepted, manifest.wrong});
  for (const auto& tool :
       {manifest.validator, manifest.checker, manifest.reference, manifest.generator}) {
    if (tool) files.push_back(*tool);
  }
  return files;
}

}  // namespace stepcheck
