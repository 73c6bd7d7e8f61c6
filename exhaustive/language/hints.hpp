// What may explain the failure of a C or C++ program. Other builds of it are made once, if needed.
#pragma once

#include "exhaustive/language/language.hpp"
#include "exhaustive/process/file_watch.hpp"
#include "exhaustive/process/runners.hpp"
#include "properties/core/trial.hpp"

namespace stepcheck {

class Hints {
 public:
  // `job` is the one that builds the program, and has not begun.
  Hints(const Language& language, BuildJob job, const Runners& runners, double time_limit);

  // Trouble only costs a hint.
  Names find(const std::string& input, const Trial& trial);

 private:
  // With more flags, in a folder of its own.
  [[nodiscard]] BuildJob variant(const Words& flags, bool sanitize = false) const;
  const BuildJob& built_once(std::optional<BuildJob>& kept, const Words& flags, bool sanitize);
  [[nodiscard]] Run run(const Words& command, const std::string& input) const;

  [[nodiscard]] Names other_standard() const;
  Names under_sanitizers(const std::string& input, const Trial& trial);
  Names linked_dynamically(const std::string& input, const Trial& trial);

  const Language& language_;
  BuildJob job_;
  const Runners& runners_;
  double time_limit_;
  FileWatch sources_;
  std::optional<BuildJob> sanitized_, dynamic_;
};

}  // namespace stepcheck
