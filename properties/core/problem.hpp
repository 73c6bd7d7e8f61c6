// A problem with its types hidden: all that the harness knows. Inputs and answers are whole files.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "properties/core/description.hpp"
#include "properties/core/domain.hpp"
#include "properties/core/reader.hpp"
#include "solvers/core/solver.hpp"

namespace stepcheck {

struct SearchSpace;

struct SolverEntry {
  SolverInfo info;
  // Set for a canary.
  std::optional<ExpectedFailure> expected;
};

// The cases of one domain under one seed.
struct CaseSource {
  std::string domain;
  DomainOptions options;
};

// What a sweep keeps of a case.
struct Outcome {
  std::uint64_t input_hash = 0;
  std::uint32_t plan_hash = 0;
  std::uint32_t steps = 0;
  Kind kind = Kind::pass;
  Claim claim = Claim::none;
  bool operator==(const Outcome&) const = default;
};

// One case in full.
struct Trial {
  Verdict verdict;
  Outcome outcome;
  std::string output;
  Notes notes;
  // Set when the vector path gave another result than the scalar one.
  bool paths_disagree = false;
};

enum class Path : std::uint8_t { vector_if_any, scalar };

struct BlockRequest {
  std::string_view solver;
  const CaseSource& source;
  std::uint64_t first = 0;
  Path path = Path::vector_if_any;
  // Set to the index of each case, or of a batch's first, before it runs.
  std::atomic<std::uint64_t>& in_flight;
};

// How the vector path fared on a block.
struct VectorCheck {
  std::string target;
  std::uint64_t cases_compared = 0;
  std::optional<std::uint64_t> first_disagreement;
};

// Every function may be called from many threads. Those given an input throw BadText if it is
// illegal.
class Problem {
 public:
  Problem() = default;
  Problem(const Problem&) = delete;
  Problem& operator=(const Problem&) = delete;
  virtual ~Problem() = default;

  [[nodiscard]] virtual const Description& description() const = 0;
  // Right solvers first, then canaries.
  [[nodiscard]] virtual const std::vector<SolverEntry>& solvers() const = 0;
  [[nodiscard]] virtual const std::vector<DomainInfo>& domains() const = 0;
  [[nodiscard]] virtual const std::vector<SearchSpace>& search_spaces() const = 0;

  [[nodiscard]] virtual std::string input_at(const CaseSource&, std::uint64_t index) const = 0;
  // The input in the statement's exact layout.
  [[nodiscard]] virtual std::string tidy_input(Reader&) const = 0;
  [[nodiscard]] virtual std::vector<std::optional<std::string>> simpler_inputs(
      std::string_view input) const = 0;
  // Only for a problem with a grid.
  [[nodiscard]] virtual Place start_place(std::string_view input) const = 0;

  // Solves and checks a case for each of `outcomes`.
  virtual VectorCheck run_block(const BlockRequest&, std::span<Outcome> outcomes) const = 0;
  [[nodiscard]] virtual Trial run_one(std::string_view solver, std::string_view input,
                                      Path) const = 0;
  [[nodiscard]] virtual Trial check_output(std::string_view input, std::string output,
                                           Layout) const = 0;
  // Empty unless the verdict is about the plan's moves.
  [[nodiscard]] virtual std::optional<Explanation> explain(std::string_view input,
                                                           const Trial&) const = 0;
};

// The problems that this program was built with. CMake generates the definition.
std::span<const Problem* const> all_problems();

}  // namespace stepcheck
