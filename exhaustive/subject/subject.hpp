// Whoever is being checked: a built-in solver or a user's program. Sweeps, shrinking, replay and
// reports know only this.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "properties/core/problem.hpp"

namespace stepcheck {

// One run on one input.
struct Attempt {
  Trial trial;
  // Standard error, or a compiler's message.
  std::string errors;
  double cpu_seconds = 0;
  std::uint64_t memory_bytes = 0;
};

// The trial of a case that gave no plan.
inline Trial failed_trial(Kind kind, std::string message) {
  return {.verdict = {.kind = kind, .message = std::move(message)}, .outcome = {.kind = kind}};
}

struct BlockResult {
  std::vector<Outcome> outcomes;
  VectorCheck vector;
  // One for each outcome, from a subject that might not do the same again. Otherwise empty.
  std::vector<Attempt> attempts;
};

struct SubjectTraits {
  SolverInfo info;
  // Slow cases are handed out one at a time.
  bool slow = false;
  // How long a case may take before it counts as hung. Empty if the subject ends its own cases.
  std::optional<double> hang_seconds;
  // What names it in a replay line: words before the case, and a command after "--".
  std::vector<std::string> replay_words;
  std::vector<std::string> replay_command;

  [[nodiscard]] bool runs_in_the_harness() const { return hang_seconds.has_value(); }
};

// Its functions may be called from many threads, and may throw Interrupted after SIGINT or SIGTERM.
class Subject {
 public:
  Subject(const Problem& problem, SubjectTraits traits)
      : problem_(problem), traits_(std::move(traits)) {}
  Subject(const Subject&) = delete;
  Subject& operator=(const Subject&) = delete;
  virtual ~Subject() = default;

  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] const SubjectTraits& traits() const { return traits_; }

  // Runs a case for each of `result.outcomes`, from index `first` on.
  virtual void run_block(const CaseSource& source, std::uint64_t first,
                         std::atomic<std::uint64_t>& in_flight, BlockResult& result) const = 0;

  // Whatever the subject does on this input, it is a verdict and does the harness no harm.
  [[nodiscard]] virtual Attempt attempt(const std::string& input) const = 0;

  // How many attempts shrinking may spend on a failure of this kind.
  [[nodiscard]] virtual std::size_t shrink_budget(Kind kind) const = 0;

 private:
  const Problem& problem_;
  SubjectTraits traits_;
};

}  // namespace stepcheck
