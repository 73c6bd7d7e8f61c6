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

struct Program {
  std::shared_ptr<const Subject> subject;
  // What is run. If it is empty, every attempt is a compile-error.
  Words command;
};

// These throw a Refusal if the program, or its compiler, is missing or cannot be read.
Pace pace_of(const ProgramOptions& options);
// At most `threads` threads may use the subject at once.
Program prepare_program(const Problem& problem, const ProgramOptions& options, int threads);

}  // namespace stepcheck
