// What the path that names a program stands for.
#pragma once

#include "exhaustive/language/language.hpp"
#include "exhaustive/subject/subject.hpp"

namespace stepcheck {

struct Sources {
  // Null for an executable.
  const Language* language = nullptr;
  // Absolute, with the main one first.
  Words files;
  // Absolute, if the program is a folder.
  std::optional<std::string> folder;
};

// By a file's first four bytes. Its mode alone would not do: on a drive shared with Windows, every
// file is executable.
inline bool starts_as_an_executable(std::string_view start) {
  return start.starts_with("#!") || start.starts_with("\177ELF");
}

// Of `options.file`. Throws a Refusal if that is no program.
Sources sources_of(const SubjectOptions& options);

}  // namespace stepcheck
