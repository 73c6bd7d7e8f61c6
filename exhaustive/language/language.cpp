#include "exhaustive/language/language.hpp"

#include <algorithm>
#include <span>

#include "exhaustive/language/recipes.hpp"
#include "exhaustive/system/names.hpp"
#include "exhaustive/system/strings.hpp"

namespace stepcheck {
namespace {

// The rows that the release 50a4304 had come first.
constexpr std::size_t released_rows = 5;

std::span<const Language> languages() {
  // clang-format off
  static const std::vector<Language> table{
      {"c", {".c"}, {"gcc", "cc", "clang"}, {},
       compile_c, c_family_command, "int main(void) {}", c_inputs},
      {"cpp", {".cpp", ".cc", ".cxx", ".c++", ".C"}, {"g++", "c++", "clang++"}, {},
       compile_cpp, c_family_command, "int main() {}", cpp_inputs},
      {"python", {".py"}, {"python3"}, {3, 50},
       check_python, python_command, "pass", nullptr, "", {"python", "pypy"}},
      {"java", {".java"}, {"javac"}, {3, 12.5},
       compile_java, java_command, "class Main { public static void main(String[] words) {} }",
       only_sources, "-version", {"java"}},
      {"rust", {".rs"}, {"rustc"}, {},
       compile_rust, native_command, "fn main() {}", rust_inputs},
      {"go", {".go"}, {"go"}, {1, 750},
       compile_go, go_command, "package main; func main() {}", nullptr, "", {}, true},
      {"javascript", {".js", ".mjs", ".cjs"}, {"node", "nodejs"}, {3, 50},
       check_javascript, javascript_command, ""},
      {"kotlin", {".kt"}, {"kotlinc"}, {3, 12.5},
       compile_kotlin, kotlin_command, "fun main(words: Array<String>) {}", only_sources,
       "-version"},
      {"csharp", {".cs"}, {"mcs"}, {3, 50},
       compile_csharp, csharp_command, "class P { static void Main() {} }", only_sources},
      {"pypy", {}, {"pypy3"}, {3, 50}, check_python, python_command, ""},
  };
  // clang-format on
  return table;
}

const Language* find_language(std::span<const Language> rows, Words Language::*list,
                              const auto& matches) {
  for (const Language& language : rows) {
    if (std::ranges::any_of(language.*list, matches)) return &language;
  }
  return nullptr;
}

const Language* with_ending_of(std::span<const Language> rows, const std::string& path) {
  return find_language(rows, &Language::endings,
                       [&](const std::string& ending) { return path.ends_with(ending); });
}

}  // namespace

const Language& language_named(const std::string& name) {
  if (const Language* const language = language_by_ending("." + name)) return *language;
  return named(languages(), "language", lower_case(name), &Language::name);
}

const Language* language_by_ending(const std::string& path) {
  const Language* const exact = with_ending_of(languages(), path);
  return exact != nullptr ? exact : with_ending_of(languages(), lower_case(path));
}

const Language* language_by_released_ending(const std::string& path) {
  return with_ending_of(languages().first(released_rows), path);
}

std::string runtime_name(const std::string& command) {
  std::string name = command.substr(command.rfind('/') + 1);
  name.resize(name.find_last_not_of("0123456789.") + 1);
  return name;
}

const Language* language_run_by(const std::string& command) {
  const std::string name = runtime_name(command);
  return find_language(languages(), &Language::runtimes,
                       [&](const std::string& runtime) { return name == runtime; });
}

Words known_endings() {
  Words endings;
  for (const Language& language : languages()) {
    if (!language.endings.empty()) endings.push_back(language.endings.front());
  }
  return endings;
}

}  // namespace stepcheck
