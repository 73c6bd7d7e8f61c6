// The languages that `judge` knows, and how each gets from a source file to a command.
#pragma once

#include <initializer_list>
#include <optional>
#include <stdexcept>

#include "exhaustive/process/process_runner.hpp"

namespace stepcheck {

struct LanguageDefaults {
  double time_limit = 1;
  // Roughly, on two cores, for a program that answers at once.
  double cases_per_second = 1'500;
};

struct BuildJob {
  const ProcessRunner& runner;
  // Absolute.
  std::string source;
  // The compiler or interpreter, as found on the PATH.
  std::string tool;
  Words flags;
  // For what is built.
  std::string folder;
  std::uint64_t memory_bytes_max = 0;
  // Otherwise what is built is the same wherever its source lies.
  bool keeps_source_path = false;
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
  // The commands that run this language, less any version number.
  Words runtimes;
  LanguageDefaults defaults;
  // Gives the command that runs the program. Throws CompileError, or the machine's trouble.
  Words (*build)(const BuildJob&) = nullptr;
  // A source that any working compiler takes.
  std::string least_program;
};

// A Refusal that lists the names, if there is none.
const Language& language_named(const std::string& name);
// These give null if there is none.
const Language* language_by_ending(const std::string& path);
const Language* language_run_by(const std::string& command);

Words known_endings();

// As the language's `build`, but a compiler that cannot even build its least program is trouble.
Words build_source(const Language& language, const BuildJob& job);

Words build_c(const BuildJob& job);
Words build_cpp(const BuildJob& job);
Words build_rust(const BuildJob& job);
Words build_python(const BuildJob& job);
Words build_java(const BuildJob& job);

// The interpreter behind `python`. A version manager's shim can take ten times as long to start.
std::string real_python(const std::string& python, const ProcessRunner& runner);

// Runs a compiler, and returns its message if it refuses the source.
std::optional<std::string> compile(const BuildJob& job, std::initializer_list<Words> arguments);

}  // namespace stepcheck
