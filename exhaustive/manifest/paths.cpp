#include "exhaustive/manifest/paths.hpp"

#include <fmt/core.h>
#include <glob.h>
#include <unistd.h>

#include <filesystem>
#include <span>

#include "exhaustive/subject/tests.hpp"
#include "exhaustive/system/files.hpp"

namespace stepcheck {
namespace {

bool is_executable(const std::string& path) {
  return is_file(path) && access(path.c_str(), R_OK | X_OK) == 0 &&
         starts_as_an_executable(read_file(path, 4));
}

bool is_answer_file(const std::string& path) {
  return path.ends_with(".ans") || path.ends_with(".a") || path.ends_with(".out");
}

struct Matches {
  Names paths;
  bool are_from_glob = false;
};

Matches matches_of(const std::string& folder, const Passage& name) {
  if (name.text.empty() || name.text.find('\0') != std::string::npos) {
    name.refuse("expected a path");
  }
  std::string pattern = name.text;
  if (!path_exists(path_in(folder, pattern))) std::ranges::replace(pattern, '\\', '/');
  while (pattern.size() > 1 && pattern.ends_with('/')) pattern.pop_back();
  const std::string path = path_in(folder, pattern);
  if (std::error_code ignored; std::filesystem::exists(path, ignored)) return {{path}, false};
  if (pattern.find_first_of("\b\f\n\r\t") != std::string::npos) {
    name.refuse("a backslash in this path was read as an escape; write / between folders");
  }
  if (path_exists(path)) name.refuse(path + " is a link to nothing");
  if (pattern.find_first_of("*?[") == std::string::npos) name.refuse(path + " does not exist");
  Names paths = glob_in(folder, pattern);
  if (paths.empty()) name.refuse("nothing matches " + path);
  return {std::move(paths), true};
}

}  // namespace

std::string path_in(const std::string& folder, const std::string& path) {
  return std::filesystem::path{folder} / path;
}

bool is_program(const std::string& path) {
  if (!is_folder(path)) return (is_source(path) && is_file(path)) || is_executable(path);
  try {
    return !sources_of_program(path).files.empty();
  } catch (const Refusal&) {
    return false;
  }
}

Sources sources_of_program(const std::string& path) {
  SubjectOptions options;
  options.file = path;
  options.of_a_folder = true;
  return sources_of(options);
}

Names glob_in(const std::string& folder, const std::string& pattern) {
  std::string plain_folder;
  for (const char letter : folder) {
    const bool is_special = letter == '*' || letter == '?' || letter == '[';
    plain_folder += is_special ? std::string{'[', letter, ']'} : std::string{letter};
  }
  glob_t found{};
  const std::unique_ptr<glob_t, decltype(&globfree)> owner{&found, globfree};
  // NOLINTNEXTLINE(concurrency-mt-unsafe): only with GLOB_TILDE
  glob(path_in(plain_folder, pattern).c_str(), GLOB_NOESCAPE | GLOB_NOSORT, nullptr, &found);
  Names paths;
  for (const char* path : std::span{found.gl_pathv, found.gl_pathc}) {
    if (const auto name = std::filesystem::path{path}.filename(); name != "." && name != "..") {
      paths.emplace_back(path);
    }
  }
  std::ranges::sort(paths);
  return paths;
}

Names programs_named(const std::string& folder, const Passage& name, Names& left_out) {
  const Matches matches = matches_of(folder, name);
  Names programs;
  for (const std::string& path : matches.paths) {
    (is_program(path) ? programs : left_out).push_back(path);
  }
  if (programs.empty()) {
    name.refuse(fmt::format(
        "{} {} no program; expected a source ({}), a folder of sources, or an executable",
        name.text, matches.are_from_glob ? "matches" : "is", joined(known_endings())));
  }
  return programs;
}

Names tests_named(const std::string& folder, const Passage& name) {
  const Matches matches = matches_of(folder, name);
  Names tests;
  for (const std::string& path : matches.paths) {
    if (is_folder(path)) {
      std::ranges::move(input_files_in(path), std::back_inserter(tests));
    } else if (is_file(path) && !(matches.are_from_glob && is_answer_file(path))) {
      tests.push_back(path);
    }
  }
  if (tests.empty()) {
    name.refuse(name.text + " gives no input; expected input files, or a folder of *.in files");
  }
  return tests;
}

Names folders_named(const std::string& folder, const Passage& name) {
  Names folders = matches_of(folder, name).paths;
  std::erase_if(folders, std::not_fn(is_folder));
  if (folders.empty()) name.refuse(name.text + " is no folder; name the one that holds the header");
  return folders;
}

}  // namespace stepcheck
