#include "exhaustive/judge/warm/parent_command.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "exhaustive/judge/case_loader_text.hpp"
#include "exhaustive/judge/class_screen_text.hpp"
#include "exhaustive/judge/java_parent_text.hpp"
#include "exhaustive/judge/python_parent_text.hpp"
#include "exhaustive/judge/streams_text.hpp"
#include "exhaustive/language/language.hpp"
#include "exhaustive/system/files.hpp"
#include "properties/core/hash.hpp"

namespace stepcheck {
namespace {

std::optional<ParentCommand> python_parent(const Words& command, const std::string& scratch) {
  const auto script = std::find_if_not(command.begin() + 1, command.end(), [](const auto& word) {
    return word.size() > 1 && word[0] == '-' && word.find_first_not_of("bBEOqsu", 1) == word.npos;
  });
  if (script == command.end() || !script->starts_with('/')) return std::nullopt;
  ParentCommand parent{.words = command, .folder = scratch + "/python-parent"};
  parent.words.insert(parent.words.begin() + (script - command.begin()),
                      parent.folder + "/parent.py");
  return parent;
}

bool is_plain_java_flag(const std::string& word) {
  constexpr std::array starts{"-D", "-XX:", "-Xm", "-Xshare", "-ea", "-da", "-server"};
  return std::ranges::any_of(starts, [&](const char* start) { return word.starts_with(start); }) &&
         !word.starts_with("-XX:ThreadStackSize") && !word.starts_with("-Djava.");
}

// From a size such as 256m. 0 if it is none.
std::uint64_t kibibytes_in(const std::string& size) {
  char* unit = nullptr;
  const std::uint64_t number = std::strtoull(size.c_str(), &unit, 10);
  const std::size_t power = std::string_view{"kKmMgG"}.find(*unit);
  return power == std::string_view::npos ? 0 : number << (power / 2 * 10);
}

std::optional<ParentCommand> java_parent(const Words& command, const std::string& scratch) {
  std::error_code ignored;
  const std::string javac =
      std::filesystem::canonical(command.front(), ignored).replace_filename("javac");
  const char* const inherited = std::getenv("CLASSPATH");
  std::string class_path = inherited == nullptr ? "." : inherited;
  std::uint64_t stack_kibibytes = 1'024;
  Words words{command.front()};
  auto word = command.begin() + 1;
  for (; word != command.end() && word->starts_with('-'); ++word) {
    if (contains({"-cp", "-classpath", "--class-path"}, *word) && word + 1 != command.end()) {
      class_path = *++word;
    } else if (word->starts_with("-Xss")) {
      stack_kibibytes = kibibytes_in(word->substr(4));
    } else if (is_plain_java_flag(*word)) {
      words.push_back(*word);
    } else {
      return std::nullopt;
    }
  }
  if (word == command.end() || word->find_first_of("/@") != std::string::npos ||
      class_path.find('*') != std::string::npos || stack_kibibytes == 0 || !is_file(javac)) {
    return std::nullopt;
  }
  const std::string folder = fmt::format("{}/java-parent-{:x}", scratch, hash_bytes(javac));
  // The library is compiled by now, and has smaller frames than in a cold run.
  words.insert(words.end(), {fmt::format("-Xss{}k", stack_kibibytes / 4), "-cp", folder,
                             "stepcheck.warm.Parent", class_path});
  words.insert(words.end(), word, command.end());
  return ParentCommand{words, folder, javac};
}

// No crash of the machine matters to these files, so they are not synced.
bool write_source(const std::string& path, std::string_view text) {
  return (std::ofstream{path} << text << std::flush).good();
}

bool write_and_compile(const ParentCommand& parent, const ProcessRunner& runner) {
  if (parent.javac.empty()) return write_source(parent.folder + "/parent.py", python_parent_text);
  Words words{parent.javac,
              "-J-XX:+UseSerialGC",
              "-J-XX:-UsePerfData",
              "-J-XX:TieredStopAtLevel=1",
              "-XDstringConcat=inline",
              "-proc:none",
              "-cp",
              parent.folder,
              "-d",
              parent.folder};
  for (const auto& [name, text] : {std::pair{"Parent", java_parent_text},
                                   {"Streams", streams_text},
                                   {"CaseLoader", case_loader_text},
                                   {"ClassScreen", class_screen_text}}) {
    words.push_back(fmt::format("{}/{}.java", parent.folder, name));
    if (!write_source(words.back(), text)) return false;
  }
  const Run run = runner.run(words, {.cpu_seconds = 60}, "");
  return run.start_error == 0 && run.status == 0 && run.stop == Stop::none;
}

}  // namespace

std::optional<ParentCommand> parent_command(const Words& command, const std::string& scratch) {
  const std::string name = runtime_name(command.front());
  if (contains({"python", "pypy"}, name)) return python_parent(command, scratch);
  return name == "java" ? java_parent(command, scratch) : std::nullopt;
}

bool build_parent(const ParentCommand& parent, const ProcessRunner& runner) {
  const std::string built = parent.folder + "/built";
  if (path_exists(built)) return true;
  mkdir(parent.folder.c_str(), 0700);
  const Descriptor lock{open(parent.folder.c_str(), O_RDONLY | O_CLOEXEC)};
  if (flock(lock.get(), LOCK_EX) != 0) return false;
  const bool is_first = std::filesystem::is_empty(parent.folder);
  return is_first ? write_and_compile(parent, runner) && write_source(built, "")
                  : path_exists(built);
}

}  // namespace stepcheck
