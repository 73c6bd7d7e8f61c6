// The optional part of a problem: solvers that run inside the harness, with no text in between.
#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "properties/core/domain.hpp"
#include "properties/core/trial.hpp"

namespace stepcheck {

enum class Path : std::uint8_t { vector_if_any, scalar };

// Cases of one of the problem's own domains, from index `first` on.
struct Block {
  const Domain& domain;
  std::uint64_t seed = 1;
  std::uint64_t first = 0;
  // Set to the index of each case, or of a batch's first, before it runs.
  std::atomic<std::uint64_t>& in_flight;
};

// How the vector path fared.
struct VectorCheck {
  std::string target;
  std::uint64_t cases_compared = 0;
  std::optional<std::uint64_t> first_disagreement;
  bool operator==(const VectorCheck&) const = default;
};

// A faulty solver must fail in this way on the first cases of this domain.
struct ExpectedFailure {
  Kind kind = Kind::pass;
  std::string domain;
};

struct BuiltInSolver {
  SolverInfo info;
  // Set for a canary.
  std::optional<ExpectedFailure> expected;
  // Solves and checks a case for each outcome.
  std::function<VectorCheck(const Block&, Path, std::span<Outcome>)> run_block;
  std::function<Trial(std::string_view input, Path)> run_one;
};

}  // namespace stepcheck
