#include "exhaustive/judge/command_words.hpp"

#include <unistd.h>

#include <cctype>
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <sstream>

#include "exhaustive/judge/language.hpp"
#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/phrases.hpp"

namespace stepcheck {
namespace {

namespace fs = std::filesystem;

bool is_executable(const fs::path& path) {
  return is_file(path) && access(path.c_str(), X_OK) == 0;
}

std::optional<std::string> find_on_path(const std::string& name) {
  const char* path = std::getenv("PATH");
  std::istringstream folders{path == nullptr ? "/usr/bin:/bin" : path};
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (const auto file = fs::path{folder} / name; is_executable(file)) return fs::absolute(file);
  }
  return std::nullopt;
}

std::string find_executable(const std::string& name) {
  if (name.find('/') == std::string::npos) {
    if (auto found = find_on_path(name)) return *found;
  }
  if (is_executable(name)) return fs::absolute(name);
  throw Refusal("cannot run " + name +
                (is_file(name) ? ": it is not executable" : ": no such program"));
}

// A bare word that happens to be the name of a file here, such as a subcommand, is just a word
// unless it stands where a script does.
bool names_a_file(const std::string& word, bool first_operand) {
  return (first_operand || word.find_first_of("./") != std::string::npos) && is_file(word);
}

bool names_a_folder(const std::string& word) {
  std::error_code ignored;
  return word.find_first_of("./") != std::string::npos && fs::is_directory(word, ignored);
}

std::string anchor_search_path(const std::string& list) {
  Words places;
  std::istringstream stream{list};
  for (std::string place; std::getline(stream, place, ':');)
    places.push_back(fs::current_path() / place);
  return joined(places, ":");
}

}  // namespace

std::string find_tool(const Words& names, const std::string& language) {
  for (const std::string& name : names) {
    if (auto found = find_on_path(name)) return *found;
  }
  throw Refusal("a " + language + " program needs " + joined(names, " or ") +
                ", which is not on the PATH");
}

Words anchor_command(Words command) {
  command.front() = find_executable(command.front());
  bool first_operand = true;
  for (std::size_t at = 1; at < command.size(); ++at) {
    std::string& word = command[at];
    const std::string& before = command[at - 1];
    if (before == "-cp" || before == "-classpath" || before == "--class-path") {
      word = anchor_search_path(word);
    } else if (names_a_file(word, first_operand && before != "-m") || names_a_folder(word)) {
      word = fs::absolute(word);
    } else if (language_by_ending(word) != nullptr &&
               word.find_first_of(" =") == std::string::npos) {
      throw Refusal("cannot read " + word + ": No such file or directory");
    }
    first_operand = first_operand && word.starts_with('-');
  }
  return command;
}

Words split_flags(const std::string& flags) {
  Words words(1);
  char quote = 0;
  for (const char letter : flags) {
    if (letter == quote || (quote == 0 && (letter == '"' || letter == '\''))) {
      quote = quote == 0 ? letter : '\0';
    } else if (quote == 0 && std::isspace(static_cast<unsigned char>(letter)) != 0) {
      words.emplace_back();
    } else {
      words.back() += letter;
    }
  }
  if (quote != 0) throw Refusal("--compile-flags has a quote that is not closed");
  std::erase(words, "");
  return words;
}

}  // namespace stepcheck
