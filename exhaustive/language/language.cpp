#include "exhaustive/language/language.hpp"

#include <algorithm>

#include "exhaustive/system/names.hpp"

namespace stepcheck {
namespace {

const std::vector<Language>& languages() {
  const std::string c_main = "int main(void) {}";
  const std::string java_main = "class Main { public static void main(String[] words) {} }";
  static const std::vector<Language> table{
      {"c", {".c"}, {"gcc", "cc", "clang"}, {}, {}, build_c, c_main},
      {"cpp",
       {".cpp", ".cc", ".cxx", ".c++", ".C"},
       {"g++", "c++", "clang++"},
       {},
       {},
       build_cpp,
       c_main},
      {"python", {".py"}, {"python3"}, {"python", "pypy"}, {3, 50}, build_python, "pass"},
      {"java", {".java"}, {"javac"}, {"java"}, {3, 12.5}, build_java, java_main},
      {"rust", {".rs"}, {"rustc"}, {}, {}, build_rust, "fn main() {}"},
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
  const Language* const by_ending = language_by_ending("." + name);
  return by_ending != nullptr ? *by_ending : named(languages(), "language", name, &Language::name);
}

const Language* language_by_ending(const std::string& path) {
  return find_language(&Language::endings,
                       [&](const std::string& ending) { return path.ends_with(ending); });
}

const Language* language_run_by(const std::string& command) {
  std::string name = command.substr(command.rfind('/') + 1);
  name.resize(name.find_last_not_of("0123456789.") + 1);
  return find_language(&Language::runtimes,
                       [&](const std::string& runtime) { return name == runtime; });
}

Words known_endings() {
  Words endings;
  for (const Language& language : languages()) endings.push_back(language.endings.front());
  return endings;
}

}  // namespace stepcheck
