// Everything that a problem must provide. See docs/extending.md.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "properties/core/batch_verdicts.hpp"
#include "properties/core/description.hpp"
#include "properties/core/domain.hpp"
#include "properties/core/reader.hpp"
#include "properties/core/search_space.hpp"
#include "solvers/core/solver.hpp"

namespace stepcheck {

template <class Types>
struct Canary {
  Solver<Types> solver;
  ExpectedFailure expected;
};

template <class Types>
struct Definition {
  using Input = typename Types::Input;
  using Plan = typename Types::Plan;
  using PlanBatch = typename Types::PlanBatch;

  Description description;
  // The first is the default for `solve`.
  std::vector<Solver<Types>> solvers;
  std::vector<Canary<Types>> canaries;
  // In the order in which they run: hard and small cases first.
  std::vector<Domain<Input>> domains;

  Verdict (*check)(const Input&, const Plan&) = nullptr;

  // Readers throw BadText. `read_input` refuses every illegal input.
  Input (*read_input)(Reader&) = nullptr;
  std::string (*write_input)(const Input&) = nullptr;
  Plan (*read_plan)(Reader&, const Input&) = nullptr;
  std::string (*write_plan)(const Plan&) = nullptr;

  std::uint64_t (*hash_input)(const Input&) = nullptr;
  std::uint32_t (*hash_plan)(const Plan&) = nullptr;

  // Legal inputs that are strictly smaller, the boldest first. A position stands for one way to
  // shrink, and is empty where that way does not apply.
  std::vector<std::optional<Input>> (*simpler_inputs)(const Input&) = nullptr;
  Explanation (*explain)(const Input&, const Plan&, const Verdict&) = nullptr;

  // The rest is optional. With a grid: where a single-case input starts.
  Place (*start_place)(const Input&) = nullptr;

  // For solvers with a batch function.
  void (*check_batch)(std::span<const Input>, const PlanBatch&, BatchVerdicts&) = nullptr;
  void (*unpack_plan)(const PlanBatch&, std::size_t column, Plan&) = nullptr;

  // For `hunt`, where the domains are too large to sweep.
  std::vector<SearchSpace> search_spaces;
};

}  // namespace stepcheck
