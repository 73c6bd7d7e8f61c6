// Whoever is being checked: a built-in solver or a user's program. Sweeps, shrinking, replay and
// reports know only this.
#pragma once

#include <memory>
#include <optional>
#include <stdexcept>

#include "exhaustive/system/names.hpp"
#include "properties/core/problem.hpp"

namespace stepcheck {

// As a user gives them. One of the first three names the subject.
struct SubjectOptions {
  std::optional<std::string> solver;
  std::optional<std::string> file;
  Words command;
  std::optional<double> time_limit;
  // For a solver.
  Path path = Path::vector_if_any;
  // For a program.
  std::optional<std::string> language;
  std::optional<std::string> compile_flags;
  std::optional<std::uint64_t> memory_limit;
  Layout layout = Layout::lenient;
  bool sanitize = false;
  // No case runs warm.
  bool cold = false;
  // For a program of a problem folder: where its headers are, and that its build is kept for later
  // runs. `file` may then be a folder of C or C++ sources.
  Words include_folders;
  bool of_a_folder = false;
};

struct SubjectTraits {
  SolverInfo info;
  SubjectOptions options;
  // For a case: a program's CPU time, or how long a built-in solver may take before it has hung.
  double time_limit = 0;
  // By its language, never by a clock, so that the sizes that follow are the same everywhere.
  double cases_per_second = 0;
  // It runs blocks inside the harness, rather than a process for each case.
  bool in_process = false;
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

// How one case is to run.
struct Turn {
  // Set on a supervised worker. Cases that run at the same time are of different workers.
  std::optional<std::size_t> worker;
  // In place of the subject's own.
  std::optional<double> time_limit;
  std::optional<std::uint64_t> output_limit;
  // A program may try a start that is already warm, as a short cut to a pass.
  bool may_run_warm = false;
};

class Subject {
 public:
  Subject(const Subject&) = delete;
  Subject& operator=(const Subject&) = delete;
  virtual ~Subject() = default;

  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] const SubjectTraits& traits() const { return traits_; }

  // Whatever the subject does on this input is a verdict, and does the harness no harm. What is not
  // its doing is thrown: Interrupted, a Refusal if it cannot be started, or the machine's trouble.
  // On a worker, a solver's crash is left to that worker's supervisor.
  [[nodiscard]] virtual Trial attempt(const std::string& input, const Turn& turn) const = 0;

  // The fast and unguarded way, for workers, if the subject is in the process.
  virtual VectorCheck run_block(const Block& /*block*/, std::span<Outcome> /*outcomes*/) const {
    throw std::logic_error("only a subject in the process runs blocks");
  }

  // What may explain a failure, beyond its verdict. Finding out may take builds and runs.
  [[nodiscard]] virtual Names hints(const std::string& /*input*/, const Trial& /*trial*/) const {
    return {};
  }
  // The revision that an earlier release gave it. Finding out may take a build.
  [[nodiscard]] virtual std::uint64_t earlier_revision() const { return traits_.info.revision; }

 protected:
  explicit Subject(const Problem& problem) : problem_(problem) {}

  SubjectTraits traits_;

 private:
  const Problem& problem_;
};

// For a solver that is compiled into the harness.
std::shared_ptr<const Subject> built_in_subject(const Problem& problem,
                                                const SubjectOptions& options);

// Runs a trial in a child process, so that a crash is a runtime-error and a hang a time-limit.
Trial run_isolated(const std::function<Trial()>& run, double hang_seconds);

}  // namespace stepcheck
