// A user's program, as it is named and as it is to be built and run.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "exhaustive/system/names.hpp"

namespace stepcheck {

// A source file, an executable, or a folder that is one program.
struct Source {
  std::string path;
};

// As typed after "--".
struct CommandLine {
  Words words;
};

// What is left open follows from its language.
struct ProgramOptions {
  std::optional<std::string> language;
  // For a folder: the file, or the JVM's class, that starts it.
  std::optional<std::string> entry_point;
  std::optional<std::string> compile_flags;
  Words include_folders;
  // Sources that are built with it, as a grader or a package's included code is. Headers are
  // found beside them.
  Words extra_sources;
  std::optional<double> time_limit;
  std::optional<std::uint64_t> memory_limit;
  std::optional<std::uint64_t> output_limit;
  bool sanitize = false;
  // No case runs warm.
  bool cold = false;
  // It belongs to a problem folder, or is judged on one. It takes nothing from the current folder.
  bool of_a_folder = false;
  // A stepcheck.toml names it, so that is where a refusal must be settled.
  bool is_listed = false;
  // For C and C++: each run leaves a file that tells what it did.
  bool traced = false;
  // Not for `sweep` and `judge`, whose stored checkpoints know a program by the bytes of its build.
  bool may_use_any_linker = false;
};

struct Program {
  std::variant<Source, CommandLine> what;
  ProgramOptions options;
};

}  // namespace stepcheck
