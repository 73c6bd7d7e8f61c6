// The languages that `judge` knows, and how each gets from source files to a command.
#pragma once

#include <optional>
#include <stdexcept>

#include "exhaustive/process/process_runner.hpp"

namespace stepcheck {

struct LanguageDefaults {
  double time_limit = 1;
  // Roughly, on two cores, for a program that answers at once.
  double cases_per_second = 1'500;
};

// All paths are absolute.
struct BuildJob {
  const ProcessRunner* runner = nullptr;
  // The main one comes first.
  Words sources;
  // The compiler or interpreter, as found on the PATH.
  std::string tool;
  Words flags;
  Words include_folders;
  // What is built does not tell where these lie.
  Words hidden_folders;
  // For what is built.
  std::string folder;
  std::uint64_t memory_bytes_max = 0;
  bool sanitize = false;
  // It takes nothing from the current folder, and what is built is kept for later runs.
  bool cached = false;
  // With the flags of the release 50a4304, whose checkpoints hold a hash of what it built.
  bool as_released = false;

  [[nodiscard]] const std::string& source() const { return sources.front(); }
  [[nodiscard]] std::string program() const { return folder + "/program"; }
  // What a compiler said of a source that it took.
  [[nodiscard]] std::string warnings() const { return folder + "/warnings"; }
  // A heap below the limit keeps garbage from counting as memory in use.
  [[nodiscard]] std::uint64_t heap_mebibytes() const {
    return std::max<std::uint64_t>(memory_bytes_max / mebibyte * 3 / 4, 16);
  }
};

// Holds the compiler's message.
class CompileError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Language {
  std::string name;
  Words endings;
  // The first that is installed is used.
  Words tools;
  LanguageDefaults defaults;
  // Fills the job's folder. Throws CompileError, or the machine's trouble.
  void (*compile)(const BuildJob&) = nullptr;
  // The command that runs what is in that folder.
  Words (*command)(const BuildJob&) = nullptr;
  // A source that any working compiler takes.
  std::string least_program;
  // The files that compiling reads, or none if there is no telling. Null if it is never cached.
  Words (*inputs)(const BuildJob&) = nullptr;
  std::string version_flag = "--version";
  // The commands that get this language's defaults, less any version number.
  Words runtimes;
  // What is built differs from run to run, so its compiler stands for it in a revision.
  bool builds_differ = false;
};

// "python" for /usr/bin/python3.11.
std::string runtime_name(const std::string& command);

// In any case of letters. A Refusal that lists the names, if there is none.
const Language& language_named(const std::string& name);
// These give null if there is none.
const Language* language_by_ending(const std::string& path);
const Language* language_run_by(const std::string& command);
// Only by the endings that the release 50a4304 knew. They decide the sizes of a command, and
// whether an executable file is built, so they never grow.
const Language* language_by_released_ending(const std::string& path);

inline bool is_source(const std::string& path) { return language_by_ending(path) != nullptr; }
inline bool is_c_or_cpp(const Language* language) {
  return language != nullptr && (language->name == "c" || language->name == "cpp");
}

Words known_endings();

}  // namespace stepcheck
