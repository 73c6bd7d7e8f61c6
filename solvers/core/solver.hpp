#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

namespace stepcheck {

struct SolverInfo {
  std::string name;
  std::string summary;
  // Raise it whenever a plan changes: checkpoints and shards of another revision are refused.
  std::uint64_t revision = 1;
  // The most steps that the solver claims to need. Sweeps hold it to that.
  std::uint64_t bound = 0;
  // For a slow solver: how many cases of each domain it takes unless it is asked for by name.
  // 0 is all of them.
  std::uint64_t default_cases_max = 0;

  [[nodiscard]] bool is_slow() const { return default_cases_max != 0; }
};

// What a solver says of the plan that it has just made.
enum class Claim : std::uint8_t { none, shortest };

// The most inputs that a batch function is given at once.
inline constexpr std::size_t batch_size = 128;

// The `PlanBatch` of a problem that has no vector path.
struct NoPlanBatch {};

// `Types` names a problem's Input, Plan and PlanBatch.
template <class Types>
struct Solver {
  using Input = typename Types::Input;

  SolverInfo info;
  // Adds its moves to an empty plan. It is called from many threads, and must be deterministic.
  Claim (*solve)(const Input&, typename Types::Plan&) = nullptr;
  // Optional: the same plans as `solve`, for many inputs at once. The problem must have a vector
  // checker, and `solve` must make no claim, since a batch cannot.
  void (*solve_batch)(std::span<const Input>, typename Types::PlanBatch&) = nullptr;
};

}  // namespace stepcheck
