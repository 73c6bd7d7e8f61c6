#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "exhaustive/judge/launch.hpp"

namespace stepcheck {

// A language's default limit and sizes. With them, `judge` takes about ten seconds on a native
// program, and up to a minute on others.
struct Pace {
  double time_limit = 1;
  std::uint64_t samples = 6'000;
  std::uint64_t small_max = 24;
};

struct BuildJob {
  // Absolute.
  std::string source;
  // The compiler or interpreter, as found on the PATH.
  std::string tool;
  Words flags;
  // For what is built.
  std::string folder;
  std::uint64_t memory_bytes_max = 0;
};

// A command that runs the program, or else the compiler's message.
struct Built {
  std::optional<Words> command;
  std::string errors;
};

struct Language {
  std::string name;
  Words endings;
  // The first that is installed is used.
  Words tools;
  // How the names of commands that run this language begin.
  Words runtimes;
  Pace pace;
  Built (*build)(const BuildJob&) = nullptr;
};

// A Refusal that lists the names, if there is none.
const Language& language_named(const std::string& name);
// These give null if there is none.
const Language* language_by_ending(const std::string& path);
const Language* language_run_by(const std::string& command);

Words known_endings();

}  // namespace stepcheck
