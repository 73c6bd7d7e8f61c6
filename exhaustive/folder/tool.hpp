// One of a folder's own programs: its validator, checker, reference or generator.
#pragma once

#include "exhaustive/language/build.hpp"

namespace stepcheck {

class Tool {
 public:
  // One that does not compile is a Refusal. `options` hold its limits.
  Tool(std::string role, const SubjectOptions& options, std::shared_ptr<const Runners> runners);

  // As in "the checker pancakes/checker.cpp".
  [[nodiscard]] const std::string& title() const { return title_; }
  [[nodiscard]] std::uint64_t fingerprint() const {
    return build_.revision() + build_.fingerprint();
  }
  [[nodiscard]] double seconds_per_start() const { return 1 / build_.defaults().cases_per_second; }

  // On the calling worker's runner. Throws BrokenRules if it meets a limit or loses a thread.
  [[nodiscard]] Run run(const Words& arguments, std::string_view input) const;
  // The same, for one that must exit with 0. Gives what it printed.
  [[nodiscard]] std::string output_of(const Words& arguments, std::string_view input) const;

  // Throws BrokenRules, with how the run ended and its last words.
  [[noreturn]] void blame(const Run& run) const;

 private:
  std::string title_;
  Limits limits_;
  std::shared_ptr<const Runners> runners_;
  Build build_;
};

// It died of a signal, or of an exception that its runtime reports with an ordinary exit code.
bool has_crashed(const Run& run);

// What a program said, as one short line.
std::string gist_of(std::string_view text);
// The same of its last lines, since the cause comes after any trace of calls.
std::string last_words_of(std::string_view text);

}  // namespace stepcheck
