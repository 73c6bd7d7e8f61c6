#pragma once

#include <memory>

#include "exhaustive/judge/diagnosis.hpp"
#include "exhaustive/judge/language.hpp"
#include "exhaustive/system/scratch_folder.hpp"

namespace stepcheck {

struct ProgramSetup {
  std::unique_ptr<ScratchFolder> folder;
  Built built;
  Limits limits;
  bool time_limit_given = false;
  bool is_command = false;
  int threads = 1;
};

// Runs each case in a fresh process.
std::shared_ptr<const Subject> program_subject(const Problem& problem, SubjectTraits traits,
                                               ProgramSetup setup);

}  // namespace stepcheck
