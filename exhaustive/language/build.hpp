// From a user's file or command to the words that start one version of that program.
#pragma once

#include <exception>

#include "exhaustive/language/hints.hpp"
#include "exhaustive/language/sources.hpp"
#include "exhaustive/process/file_watch.hpp"
#include "exhaustive/process/runners.hpp"
#include "exhaustive/subject/subject.hpp"

namespace stepcheck {

class Build {
 public:
  // A file or a compiler that is missing is a Refusal. What else goes wrong is kept for `command`.
  Build(SubjectOptions options, std::shared_ptr<const Runners> runners);

  // Throws CompileError, or the machine's trouble.
  [[nodiscard]] const Words& command() const;
  [[nodiscard]] bool succeeded() const { return !error_; }
  [[nodiscard]] const LanguageDefaults& defaults() const { return defaults_; }
  // For a case. Under sanitizers it is more than the user's, which is meant for the program alone.
  [[nodiscard]] std::uint64_t memory_limit() const { return memory_limit_; }

  // These five are as in SubjectTraits and Subject.
  [[nodiscard]] const Words& files() const { return files_; }
  [[nodiscard]] bool may_change() const { return may_change_; }
  [[nodiscard]] std::uint64_t revision() const { return revision_; }
  [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_; }
  [[nodiscard]] std::uint64_t earlier_revision() const;

  // Throws Interrupted if the code that `command` runs has been edited.
  void demand_unchanged() const { code_.demand_unchanged(); }
  [[nodiscard]] Names hints(const std::string& input, const Trial& trial) const;

 private:
  [[nodiscard]] Words build_sources();

  SubjectOptions options_;
  std::shared_ptr<const Runners> runners_;
  Sources sources_;
  LanguageDefaults defaults_;
  std::uint64_t memory_limit_ = options_.memory_limit.value_or(Limits{}.memory_bytes);
  Words files_;
  Words command_;
  std::exception_ptr error_;
  bool may_change_ = false;
  std::uint64_t revision_ = 0;
  std::uint64_t fingerprint_ = 0;
  FileWatch code_;
  // For C and C++.
  std::shared_ptr<Hints> hints_;
  mutable std::optional<std::uint64_t> earlier_revision_;
};

// Fills the cache for those of `programs` that are `of_a_folder`, on that many workers at once, so
// that their Builds then take no time. What goes wrong is left for those Builds to tell, except
// that it throws Interrupted. Call it early, as Runners::for_threads.
void fill_build_cache(const std::vector<SubjectOptions>& programs, int threads);

}  // namespace stepcheck
