#include "exhaustive/manifest/init.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

#include "exhaustive/language/command.hpp"
#include "exhaustive/manifest/example_files.hpp"
#include "exhaustive/manifest/manifest.hpp"
#include "exhaustive/manifest/package.hpp"
#include "exhaustive/manifest/paths.hpp"
#include "exhaustive/subject/replay_line.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/strings.hpp"
#include "properties/core/printable.hpp"

namespace stepcheck {
namespace {

// As create_files, and with the folders that they need.
void create_with_folders(const std::map<std::string, std::string>& files) {
  std::vector<std::filesystem::path> made;
  try {
    for (const auto& [path, bytes] : files) {
      std::filesystem::path folder;
      for (const auto& part : std::filesystem::path{path}.parent_path()) {
        folder /= part;
        if (is_folder(folder)) continue;
        if (mkdir(folder.c_str(), 0777) != 0)
          throw_errno("cannot make the folder " + folder.string());
        made.push_back(folder);
      }
    }
    create_files(files);
  } catch (const std::system_error& error) {
    for (; !made.empty(); made.pop_back()) rmdir(made.back().c_str());
    throw Refusal(error.what());
  }
}

Names write_example(const std::string& folder) {
  std::map<std::string, std::string> files;
  Names names;
  for (const auto& [name, bytes] : example_files) {
    files[path_in(folder, name)] = bytes;
    names.emplace_back(name);
  }
  create_with_folders(files);
  return {"Wrote an example, sorting pancakes, in " + folder + ": " + joined(names) + ".",
          "Next: stepcheck sweep " + shell_quote(folder)};
}

Package read_package(const std::string& folder) {
  if (auto package = read_polygon_package(folder)) return *package;
  if (auto package = read_kattis_package(folder)) return *package;
  return read_loose_files(folder);
}

// The reference runs on every input, so it should start fast and not be a brute force.
std::string fastest_looking(const Package& package) {
  const auto rank = [&](const std::string& path) {
    const bool is_brute = mentions_any(path, Words{"brute", "naive", "slow"});
    const Language* language = sources_of_program(package.full(path)).language;
    const LanguageDefaults defaults = language != nullptr ? language->defaults : LanguageDefaults{};
    return std::pair{-defaults.cases_per_second, is_brute};
  };
  return package.accepted.empty() ? "" : std::ranges::min(package.accepted, {}, rank);
}

// One missing compiler should not stop the whole sweep.
void set_aside_unbuildable(const Package& package, Names& paths, std::vector<Doubtful>& doubtful) {
  Names kept;
  for (const std::string& path : paths) {
    const Language* language = sources_of_program(package.full(path)).language;
    try {
      if (language != nullptr && path != package.reference)
        find_tool(language->tools, language->name);
      kept.push_back(path);
    } catch (const Refusal&) {
      doubtful.push_back({path, language->tools.front() + " is not installed"});
    }
  }
  paths = kept;
}

bool lacks_testlib(const Package& package, const std::filesystem::path& source) {
  Names folders = package.include;
  folders.insert(folders.end(), {source.parent_path(), "/usr/include", "/usr/local/include"});
  return mentions(package.text(source), "testlib.h") &&
         std::ranges::none_of(folders, [&](const std::string& folder) {
           return is_file(path_in(package.full(folder), "testlib.h"));
         });
}

void note_missing_testlib(Package& package) {
  for (const std::string& program : {package.checker, package.validator, package.generator}) {
    if (program.empty()) continue;
    const Sources sources = sources_of_program(package.full(program));
    const auto lacks_it = [&](const std::string& source) { return lacks_testlib(package, source); };
    if (!is_c_or_cpp(sources.language) || std::ranges::none_of(sources.files, lacks_it)) continue;
    const std::filesystem::path path = package.full(program);
    package.notes.push_back(fmt::format(
        "{} needs testlib.h, which is missing. Get it from github.com/MikeMirzayanov/testlib and "
        "put it in {}, or name the folder that holds it as `include`.",
        program, (sources.folder ? path : path.parent_path()).string()));
    return;
  }
}

Names describe_package(const Package& package) {
  Names lines{"Wrote " + package.full(manifest_name) + " for " + package.layout + "."};
  const auto add = [&](const char* key, const std::string& value) {
    lines.push_back(fmt::format("  {:<10} {}", key, value.empty() ? "none" : value));
  };
  if (!package.generator.empty()) add("generator", package.generator);
  add("tests", joined(package.tests));
  add("validator", package.validator);
  add("checker", package.checker);
  add("reference", package.reference);
  add("accepted", count_of(package.accepted.size(), "solution"));
  add("wrong", count_of(package.wrong.size(), "solution"));
  if (const std::size_t count = package.maybe_accepted.size() + package.maybe_wrong.size()) {
    lines.push_back("Left " + count_of(count, "solution") +
                    " as comments, each with the reason. Take out its # to run one.");
  }
  lines.insert(lines.end(), package.notes.begin(), package.notes.end());
  const bool can_judge = !package.checker.empty() || !package.reference.empty();
  lines.push_back(fmt::format(
      "Next: describe the input under `input`{}, then run: stepcheck sweep {}",
      can_judge ? "" : ", and name a `checker` or a `reference`", shell_quote(package.folder)));
  return lines;
}

Names write_for_package(const std::string& folder) {
  Package package = read_package(folder);
  set_aside_unbuildable(package, package.accepted, package.maybe_accepted);
  set_aside_unbuildable(package, package.wrong, package.maybe_wrong);
  if (package.reference.empty()) package.reference = fastest_looking(package);
  note_missing_testlib(package);
  create_with_folders({{package.full(manifest_name), draft_manifest(package)}});
  return describe_package(package);
}

}  // namespace

Names init_folder(const std::string& folder) {
  if (folder.empty()) throw Refusal("the folder's name is empty");
  if (path_exists(folder) && !is_folder(folder)) throw Refusal(folder + " is not a folder");
  if (is_folder(folder) && access(folder.c_str(), R_OK | X_OK) != 0) {
    throw Refusal("cannot read " + folder + ": " + std::generic_category().message(errno));
  }
  if (const std::string path = path_in(folder, manifest_name); path_exists(path)) {
    throw Refusal(path + " exists already; edit it, or remove it to start again");
  }
  Names lines = glob_in(folder, "*").empty() ? write_example(folder) : write_for_package(folder);
  for (std::string& line : lines) line = printable(line);
  return lines;
}

}  // namespace stepcheck
