// Whoever is being checked: a built-in solver or a user's program. Sweeps, shrinking, replay and
// reports know only this.
#pragma once

#include <variant>

#include "exhaustive/subject/guidance.hpp"
#include "exhaustive/subject/timing.hpp"

namespace stepcheck {

struct BuiltIn {
  std::string solver;
};

// As a user gives them.
struct SubjectOptions {
  std::variant<BuiltIn, Source, CommandLine> what;
  // Of these, a built-in solver has only a time limit: how long it may take before it has hung.
  ProgramOptions program;
  Path path = Path::vector_if_any;
  Layout layout = Layout::lenient;
  // It is meant to be too slow, so what it prints need not be judged.
  bool seeks_a_time_out = false;
};

struct SubjectTraits {
  SolverInfo info;
  SubjectOptions options;
  double time_limit = 0;
  // By its language, never by a clock, so that the sizes that follow are the same everywhere.
  double cases_per_second = 0;
  // If not, it did not compile, or its build was cut short.
  bool runnable = true;
  // It may load code that the harness does not know of.
  bool may_change = false;
  // A hash of the code that it is known to load, beyond what its revision covers; or 0.
  std::uint64_t fingerprint = 0;
  // The user's files that it is made of.
  Words files;
  // What is started for each case.
  Words command;
};

class Subject {
 public:
  Subject(const Subject&) = delete;
  Subject& operator=(const Subject&) = delete;
  virtual ~Subject() = default;

  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] const SubjectTraits& traits() const { return traits_; }
  [[nodiscard]] bool is_built_in() const {
    return std::holds_alternative<BuiltIn>(traits_.options.what);
  }

  // Whatever the subject does on this input is a verdict, and does the harness no harm. What is not
  // its doing is thrown: Interrupted, a Refusal if it cannot be started, or the machine's trouble.
  [[nodiscard]] Trial attempt(const std::string& input, Start start = Start::cold) const;

  // The same for workers, whose supervisor sees to a built-in solver's crash. It gives the trials
  // of the first inputs: at least one, and none after a failure, which is never a warm start's.
  [[nodiscard]] virtual std::vector<Trial> attempt_all(Inputs inputs, Start start) const = 0;
  // The way with no text in between, for a built-in solver on a problem's own domains.
  virtual VectorCheck run_block(const Block& /*block*/, std::span<Outcome> /*outcomes*/) const {
    throw std::logic_error("only a built-in solver runs blocks");
  }

  // As attempt() from a warm start, but no cold run confirms a failure. It is no verdict. A
  // built-in solver runs in this process.
  [[nodiscard]] virtual Trial attempt_unconfirmed(const std::string& input) const {
    return attempt(input, Start::warm);
  }
  // As in Problem. It is no verdict either.
  [[nodiscard]] virtual std::optional<Kind> ending_on(const std::string& /*input*/, Start,
                                                      double /*share*/) const {
    return std::nullopt;
  }
  // Of a program by itself. Nor is this a verdict.
  [[nodiscard]] virtual Timing timing_of(const Call& /*call*/, Start /*start*/) const {
    throw std::logic_error("only a program is timed");
  }

  // What may explain a failure, beyond its verdict. Finding out may take builds and runs.
  [[nodiscard]] virtual Names hints(const std::string& /*input*/, const Trial& /*trial*/) const {
    return {};
  }

 protected:
  explicit Subject(const Problem& problem) : problem_(problem) {}

  SubjectTraits traits_;

 private:
  const Problem& problem_;
};

using Subjects = std::vector<std::shared_ptr<const Subject>>;

// At most `threads` workers may use it. A solver, program or compiler that is missing is a Refusal.
// Call it early: a program's peak memory starts from the harness's size at this moment.
std::shared_ptr<const Subject> make_subject(const Problem& problem, const SubjectOptions& options,
                                            int threads = 1);
// The same, built side by side. With `each_alone`, what keeps one from being built is thrown by its
// first case.
Subjects make_subjects(const Problem& problem, const std::vector<SubjectOptions>& all, int threads,
                       bool each_alone);

std::shared_ptr<const Subject> built_in_subject(const Problem& problem,
                                                const SubjectOptions& options);
// What is built for a subject that is not built in.
Program program_of(const Problem& problem, const SubjectOptions& options);
// False as well for what is no program.
bool is_in_c_or_cpp(const Program& program);
// Roughly, on two cores, for a program that answers at once.
double cases_per_second(const Build& build, const ProgramOptions& options);

}  // namespace stepcheck
