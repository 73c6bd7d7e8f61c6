// A folder with no layout, where names alone tell what the files are.
#include <cctype>
#include <map>

#include "exhaustive/language/language.hpp"
#include "exhaustive/manifest/package.hpp"
#include "exhaustive/manifest/yaml.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/strings.hpp"

namespace stepcheck {
namespace {

enum class Role : std::uint8_t {
  interactor,
  checker,
  validator,
  generator,
  wrong,
  slow,
  accepted,
  unknown
};

// Its runs of letters in lower case, also parted where camelCase has a capital.
Words words_in_name(std::string_view name) {
  Words words(1);
  unsigned char last = 0;
  for (const char byte : name) {
    const auto letter = static_cast<unsigned char>(byte);
    if (std::isalpha(letter) == 0 || (std::isupper(letter) != 0 && std::islower(last) != 0)) {
      words.emplace_back();
    }
    if (std::isalpha(letter) != 0) words.back() += static_cast<char>(std::tolower(letter));
    last = letter;
  }
  std::erase(words, "");
  return words;
}

Role role_of_word(const std::string& word) {
  static const std::map<Role, Words> words{
      {Role::interactor, {"interactor"}},
      {Role::checker, {"checker", "check", "chk", "spj"}},
      {Role::validator, {"validator", "validators", "validate", "val"}},
      {Role::generator, {"generator", "generators", "generate", "gen"}},
      {Role::wrong, {"wrong", "wa", "incorrect", "bad", "bug", "buggy"}},
      {Role::slow, {"slow", "tle", "tl", "mle", "brute", "bruteforce", "naive"}},
      {Role::accepted,
       {"correct", "accepted", "ac", "ok", "solution", "solutions", "sol", "solve", "main", "model",
        "reference", "ref", "std"}}};
  for (const auto& [role, its_words] : words) {
    if (contains(its_words, word)) return role;
  }
  return Role::unknown;
}

// The first telling word decides, as in correct_check_all.cpp, but a fault outranks "solution".
Role role_of(const std::string& path) {
  const Words words = words_in_name(path.substr(0, path.rfind('.')));
  Role role = Role::unknown;
  for (const std::string& word : words) {
    const Role next = role_of_word(word);
    const bool is_fault = next == Role::wrong || next == Role::slow;
    if (role == Role::unknown || (role == Role::accepted && is_fault)) role = next;
  }
  return role == Role::validator && contains(words, "output") ? Role::checker : role;
}

// Sources at the top and one folder down.
std::map<Role, Names> sources_by_role(const Package& package) {
  std::map<Role, Names> sources;
  for (const std::string& entry : package.entries("")) {
    const bool is_subfolder = is_folder(package.full(entry));
    for (const std::string& path : is_subfolder ? package.entries(entry) : Names{entry}) {
      if (is_source(path)) sources[role_of(path)].push_back(path);
    }
  }
  return sources;
}

}  // namespace

Package read_loose_files(const std::string& folder) {
  Package package{.folder = folder, .layout = "loose files"};
  std::map<Role, Names> sources = sources_by_role(package);
  if (sources.contains(Role::interactor)) package.refuse("interactive");
  package.checker = package.one_program(sources[Role::checker], "checker");
  package.validator = package.one_program(sources[Role::validator], "validator");
  package.generator = package.one_program(sources[Role::generator], "generator");
  for (const std::string& path : sources[Role::accepted])
    package.add_program(package.accepted, path);
  for (const std::string& path : sources[Role::wrong]) package.add_program(package.wrong, path);
  for (const std::string& path : sources[Role::slow]) {
    package.add_doubtful(package.maybe_accepted, path, "may be too slow");
  }
  for (const std::string& path : sources[Role::unknown]) {
    package.leave_out(path, "its name does not tell what it is");
  }
  if (!package.checker.empty() && !mentions(package.text(package.checker), "testlib.h")) {
    package.notes.push_back(package.checker +
                            " will be called as testlib's checkers are. If it follows Kattis or "
                            "CMS, set `protocol`.");
  }
  for (const char* path : {"", "tests", "samples", "data"}) package.add_tests_in(path);
  if (is_file(package.full("testlib.h"))) package.include = {"."};
  // As testcase.ac keeps them.
  const Yaml metadata{package.text("metadata.yaml")};
  package.set_time_limit(metadata.scalar("timeLimitMs"), 1e-3);
  package.set_memory_limit(metadata.scalar("memoryLimitMb"), 1);
  return package;
}

}  // namespace stepcheck
