#include "exhaustive/judge/language.hpp"

#include <algorithm>

#include "exhaustive/judge/builders.hpp"
#include "exhaustive/system/names.hpp"

namespace stepcheck {
namespace {

constexpr Pace python_pace{.time_limit = 3, .samples = 200, .small_max = 8};
constexpr Pace java_pace{.time_limit = 3, .samples = 50, .small_max = 5};

const std::vector<Language>& languages() {
  static const std::vector<Language> table{
      {"c", {".c"}, {"gcc", "cc", "clang"}, {}, {}, build_c},
      {"cpp", {".cpp", ".cc", ".cxx", ".c++", ".C"}, {"g++", "c++", "clang++"}, {}, {}, build_cpp},
      {"python", {".py"}, {"python3"}, {"python", "pypy"}, python_pace, build_python},
      {"java", {".java"}, {"javac"}, {"java"}, java_pace, build_java},
      {"rust", {".rs"}, {"rustc"}, {}, {}, build_rust},
  };
  return table;
}

const Language* find_language(Words Language::*list, const auto& matches) {
  for (const Language& language : languages()) {
    if (std::ranges::any_of(language.*list, matches)) return &language;
  }
  return nullptr;
}

}  // namespace

const Language& language_named(const std::string& name) {
  Names names;
  for (const Language& language : languages()) {
    if (language.name == name) return language;
    names.push_back(language.name);
  }
  if (const Language* language = language_by_ending("." + name)) return *language;
  refuse_unknown("language", name, names);
}

const Language* language_by_ending(const std::string& path) {
  return find_language(&Language::endings,
                       [&](const std::string& ending) { return path.ends_with(ending); });
}

const Language* language_run_by(const std::string& command) {
  const std::string name = command.substr(command.rfind('/') + 1);
  return find_language(&Language::runtimes,
                       [&](const std::string& runtime) { return name.starts_with(runtime); });
}

Words known_endings() {
  Words endings;
  for (const Language& language : languages()) endings.push_back(language.endings.front());
  return endings;
}

}  // namespace stepcheck
