// A problem as the harness knows it: its rules, over inputs and answers that are whole files.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "properties/core/built_in_solver.hpp"
#include "properties/core/figure.hpp"
#include "properties/core/simpler_inputs.hpp"

namespace stepcheck {

// What the contest awards for a part of the problem, and an input that stands for that part.
struct PartialScore {
  int points = 0;
  int points_max = 0;
  std::string what;
  std::string input;
};

// What a problem that is read from a folder says of its solutions.
struct ProgramSettings {
  std::vector<std::string> accepted;
  std::vector<std::string> wrong;
  std::optional<std::string> reference;
  std::vector<std::string> include_folders;
  std::optional<std::string> compile_flags;
  std::optional<double> time_limit;
  std::optional<std::uint64_t> memory_limit;
};

// The problem's own programs fail on an input, so that nothing can be said of a solver there.
class BrokenRules : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Description {
  std::string name;
  std::string summary;
  // The highest of any case. A verdict has the limit of its own case.
  StepLimit limit;
  // The solver that can say how few steps are possible.
  std::string best_solver;
  // The board on which inputs are start places.
  std::optional<Grid> grid;
  std::optional<PartialScore> partial_score;
  // For rules that are not compiled in: what names them in a replay line, and a hash of them.
  std::optional<std::string> location;
  std::uint64_t fingerprint = 0;
  std::vector<std::string> test_files;
  ProgramSettings programs;
  // For every report on it.
  std::vector<std::string> notes;
};

// Every function may be called from many threads. Those given an input throw BadText if it is
// illegal, and may throw BrokenRules.
class Problem {
 public:
  Problem(const Problem&) = delete;
  Problem& operator=(const Problem&) = delete;
  virtual ~Problem() = default;

  [[nodiscard]] const Description& description() const { return description_; }
  // In the order in which they run: hard and small cases first.
  [[nodiscard]] const std::vector<Domain>& domains() const { return domains_; }
  // Right solvers first, then canaries. There may be none.
  [[nodiscard]] const std::vector<BuiltInSolver>& solvers() const { return solvers_; }

  // Returns the input in the statement's exact layout.
  virtual std::string validate(std::string_view input, Layout, Notes&) const = 0;
  [[nodiscard]] virtual Trial check(std::string_view input, std::string output, Layout) const = 0;

  // Why an input that one of the domains gave is not legal after all, if it is not.
  [[nodiscard]] virtual std::optional<std::string> objection_to(std::string_view /*input*/) const {
    return std::nullopt;
  }
  // Throws BrokenRules if the input is one on which no solver can be blamed.
  virtual void demand_solvable(std::string_view /*input*/) const {}

  // By default, each integer is lowered.
  [[nodiscard]] virtual SimplerInputs simpler_inputs(std::string_view input) const;
  // Empty unless the verdict is about the plan's moves. By default, the answer's last lines are
  // taken for its moves.
  [[nodiscard]] virtual std::optional<Explanation> explain(std::string_view input,
                                                           const Trial&) const;
  // Only asked of a problem with a grid.
  [[nodiscard]] virtual Place start_place(std::string_view /*input*/) const { return {}; }

  [[nodiscard]] std::string tidy(std::string_view input, Layout layout = Layout::lenient) const {
    Notes ignored;
    return validate(input, layout, ignored);
  }

 protected:
  explicit Problem(Description description) : description_(std::move(description)) {}

  Description description_;
  std::vector<Domain> domains_;
  std::vector<BuiltInSolver> solvers_;
};

// The problems that this program was built with. CMake generates the definition.
std::span<const Problem* const> all_problems();

}  // namespace stepcheck
