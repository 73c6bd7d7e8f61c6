// The languages that `judge` knows, and how each gets from source files to a command.
#pragma once

#include <optional>
#include <stdexcept>

#include "exhaustive/program/runner/process_runner.hpp"

namespace stepcheck {

// The JVM and Node take no more.
inline constexpr std::uint64_t stack_bytes_max = 1'024 * mebibyte;

// What a traced program leaves in its folder.
inline constexpr const char* trace_file = "stepcheck-trace";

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
  // If the program is a folder.
  std::optional<std::string> program_folder;
  std::optional<std::string> entry_class;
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
  // It takes nothing from the current folder.
  bool of_a_folder = false;
  bool traced = false;
  bool links_with_gold = false;

  [[nodiscard]] const std::string& source() const { return sources.front(); }
  [[nodiscard]] std::string program() const { return folder + "/program"; }
  // What a compiler said of a source that it took.
  [[nodiscard]] std::string warnings() const { return folder + "/warnings"; }
  // What a compiler has read, as rules for make.
  [[nodiscard]] std::string rules() const { return folder + "/rules"; }
  // It may take all of the memory, as on Kattis and DOMjudge.
  [[nodiscard]] std::uint64_t stack_kibibytes() const {
    return std::min(stack_bytes_for(memory_bytes_max), stack_bytes_max) / 1'024;
  }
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
  // A source that any working compiler takes. Empty if there is no compiler to doubt.
  std::string least_program;
  // The files that compiling has read. Null if it is never cached.
  Words (*inputs)(const BuildJob&) = nullptr;
  // For a compiler that is often a version manager's shim, whose file does not tell its version.
  std::string version_flag;
  // The commands that get this language's defaults, less any version number.
  Words runtimes;
  // What is built differs from run to run, so its compiler stands for it in a revision.
  bool builds_differ = false;
};

// "python" for /usr/bin/python3.11.
std::string runtime_name(const std::string& command);

// In any case of letters. A Refusal that lists the names, if there is none.
const Language& language_named(const std::string& name);
Words language_names();
// Of a folder that brings its own `build` or `run` script.
const Language& self_building();
// These give null if there is none.
const Language* language_by_ending(const std::string& path);
const Language* language_run_by(const std::string& command);

inline bool is_source(const std::string& path) { return language_by_ending(path) != nullptr; }
// In a language that we do not build, such as Pascal.
bool looks_like_a_source(const std::string& path);
bool is_python(const Language* language);
inline bool is_c_or_cpp(const Language* language) {
  return language != nullptr && (language->name == "c" || language->name == "cpp");
}

Words known_endings();

}  // namespace stepcheck
