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

// Of `options.file`. Throws a Refusal if that is no program.
Sources sources_of(const SubjectOptions& options);

}  // namespace stepcheck
