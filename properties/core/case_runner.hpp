// Runs one solver and then the checker, case after case, on the scalar or the vector path.
#pragma once

#include <algorithm>
#include <exception>

#include "properties/core/definition.hpp"
#include "properties/core/printable.hpp"
#include "solvers/core/moves.hpp"

namespace stepcheck {

// For one thread. It keeps its buffers between cases.
template <class Types>
class CaseRunner {
 public:
  using Input = typename Types::Input;

  CaseRunner(const Definition<Types>& definition, const Solver<Types>& solver, Path path)
      : definition_(definition),
        solver_(solver),
        on_vectors_(path == Path::vector_if_any && solver.solve_batch != nullptr) {}

  Trial run_one(const Input& input) {
    Trial trial{.outcome = run(input)};
    trial.verdict = verdict_;
    if (verdict_.kind != Kind::runtime_error) trial.output = definition_.write_plan(plan_);
    if (Outcome outcome; on_vectors_) {
      trial.paths_disagree = run_batch({&input, 1}, {&outcome, 1}) || outcome != trial.outcome;
    }
    return trial;
  }

  VectorCheck run_block(const Block& block, std::span<const Input> inputs,
                        std::span<Outcome> outcomes) {
    const auto run_at = [&](std::size_t at) {
      block.in_flight.store(block.first + at, std::memory_order_relaxed);
      return run(inputs[at]);
    };
    VectorCheck check;
    if (!on_vectors_) {
      for (std::size_t at = 0; at < inputs.size(); ++at) outcomes[at] = run_at(at);
      return check;
    }
    const auto disagree = [&](std::size_t at) {
      check.first_disagreement =
          std::min(block.first + at, check.first_disagreement.value_or(UINT64_MAX));
    };
    for (std::size_t at = 0; at < inputs.size(); at += batch_size) {
      const std::size_t count = std::min(batch_size, inputs.size() - at);
      block.in_flight.store(block.first + at, std::memory_order_relaxed);
      const auto column = run_batch(inputs.subspan(at, count), outcomes.subspan(at, count));
      if (column) disagree(at + *column);
    }
    // A slice of every block runs both ways. It moves from block to block, over all the lanes.
    constexpr std::size_t slice_size = 16;
    const std::size_t slices = (inputs.size() + slice_size - 1) / slice_size;
    const std::size_t slice = block.first / inputs.size() % slices * slice_size;
    for (std::size_t at = slice; at < std::min(slice + slice_size, inputs.size()); ++at) {
      if (run_at(at) != outcomes[at]) disagree(at);
      ++check.cases_compared;
    }
    if (batch_verdicts_.target != nullptr) check.target = batch_verdicts_.target;
    return check;
  }

 private:
  Outcome run(const Input& input) {
    plan_.clear();
    Claim claim = Claim::none;
    try {
      claim = solver_.solve(input, plan_);
    } catch (const PlanCutOff&) {
      claim = Claim::none;  // The plan records it, and the checker rules on it.
    } catch (const std::bad_alloc&) {
      throw;  // The machine's trouble, and no verdict.
    } catch (const std::exception& error) {
      return thrown(input, "the solver threw: " + printable_start(error.what(), 200));
    } catch (...) {
      return thrown(input, "the solver threw something that is no std::exception");
    }
    Outcome outcome = check_plan(input);
    if (verdict_.passed()) outcome.claim = claim;
    return outcome;
  }

  // Returns the first column on which the vector path is known to differ from the scalar one.
  std::optional<std::size_t> run_batch(std::span<const Input> inputs, std::span<Outcome> outcomes) {
    try {
      solver_.solve_batch(inputs, plans_);
    } catch (...) {
      return blame_batch(inputs, outcomes);
    }
    definition_.check_batch(inputs, plans_, batch_verdicts_);
    write_as_passes(inputs, outcomes);
    std::optional<std::size_t> disagreement;
    if (all_columns_pass()) return disagreement;
    for (std::size_t column = 0; column < inputs.size(); ++column) {
      if (passes(column)) continue;
      const bool accepted = batch_verdicts_.accepted[column] != 0;
      definition_.unpack_plan(plans_, column, plan_);
      outcomes[column] = check_plan(inputs[column]);
      const bool legal = verdict_.passed() || verdict_.kind == Kind::bound_exceeded;
      if (legal != accepted && !disagreement) disagreement = column;
    }
    return disagreement;
  }

  // In one loop, the stores are hidden behind the hashing.
  [[gnu::flatten, gnu::noinline]] void write_as_passes(std::span<const Input> inputs,
                                                       std::span<Outcome> outcomes) const {
    const std::uint64_t limit = definition_.description.limit.steps;
    for (std::size_t column = 0; column < inputs.size(); ++column) {
      outcomes[column] = {.input_hash = hash_object(inputs[column]),
                          .steps = batch_verdicts_.steps[column],
                          .limit = limit,
                          .plan_hash = batch_verdicts_.plan_hashes[column]};
    }
  }

  [[nodiscard]] bool passes(std::size_t column) const {
    const auto bound =
        static_cast<std::uint32_t>(std::min<std::uint64_t>(solver_.info.bound, UINT32_MAX));
    const bool within_bound = batch_verdicts_.steps[column] <= bound;
    const bool accepted = batch_verdicts_.accepted[column] != 0;
    return accepted && within_bound;
  }

  // With no early end, which lets the compiler make vectors of it.
  [[nodiscard]] bool all_columns_pass() const {
    std::uint32_t count = 0;
    for (std::size_t column = 0; column < batch_size; ++column) count += passes(column) ? 1U : 0U;
    return count == batch_size;
  }

  Outcome check_plan(const Input& input) {
    verdict_ = definition_.check(input, plan_);
    hold_to_bound(verdict_, {definition_.description.limit.noun, solver_.info.bound});
    return definition_.outcome_of(input, plan_, verdict_);
  }

  Outcome thrown(const Input& input, std::string message) {
    plan_.clear();
    verdict_ = {.kind = Kind::runtime_error, .message = std::move(message)};
    return definition_.outcome_of(input, plan_, verdict_);
  }

  // A batch function may throw only where the scalar function does.
  std::optional<std::size_t> blame_batch(std::span<const Input> inputs,
                                         std::span<Outcome> outcomes) {
    std::optional<std::size_t> disagreement = 0;
    for (std::size_t column = 0; column < inputs.size(); ++column) {
      outcomes[column] = run(inputs[column]);
      if (verdict_.kind == Kind::runtime_error) disagreement.reset();
    }
    return disagreement;
  }

  BatchVerdicts batch_verdicts_;
  typename Types::PlanBatch plans_{};
  const Definition<Types>& definition_;
  const Solver<Types>& solver_;
  typename Types::Plan plan_;
  Verdict verdict_;
  bool on_vectors_;
};

}  // namespace stepcheck
