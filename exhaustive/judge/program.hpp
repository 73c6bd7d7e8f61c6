// A user's program as one more subject.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "exhaustive/judge/language.hpp"
#include "exhaustive/subject/subject.hpp"

namespace stepcheck {

// As the user gave them. One of `file` and `command` is set.
struct ProgramOptions {
  std::string file;
  Words command;
  std::optional<std::string> language;
  std::optional<std::string> compile_flags;
  std::optional<double> time_limit;
  std::optional<std::uint64_t> memory_limit;
  Layout layout = Layout::lenient;
};

// What can be known of it without building it.
struct LocatedProgram {
  ProgramOptions options;
  // Null for an executable or a command.
  const Language* source_language = nullptr;
  // The file, or the command's words, as they are found from any folder.
  Words words;
  Pace pace;
};

// Throws a Refusal if the program is missing or cannot be read.
LocatedProgram locate_program(const ProgramOptions& options);

struct Program {
  std::shared_ptr<const Subject> subject;
  // Empty if nothing was built: the source does not compile, or the build was interrupted.
  std::optional<Words> command;
};

// At most `threads` threads may use the subject at once. A missing compiler is a Refusal.
Program prepare_program(const Problem& problem, const LocatedProgram& located, int threads);

}  // namespace stepcheck
