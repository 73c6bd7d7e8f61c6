// Runs one solver and then the checker, case after case, on the scalar or the vector path.
#pragma once

#include <exception>
#include <span>
#include <string>

#include "properties/core/definition.hpp"
#include "properties/core/printable.hpp"
#include "properties/core/problem.hpp"
#include "solvers/core/moves.hpp"

namespace stepcheck {

template <class Types>
Outcome outcome_of(const Definition<Types>& definition, const typename Types::Input& input,
                   const typename Types::Plan& plan, const Verdict& verdict) {
  return {.input_hash = definition.hash_input(input),
          .plan_hash = definition.hash_plan(plan),
          .steps = static_cast<std::uint32_t>(verdict.steps),
          .kind = verdict.kind};
}

// For one thread. It keeps its buffers between cases.
template <class Types>
class CaseRunner {
 public:
  using Input = typename Types::Input;

  CaseRunner(const Definition<Types>& definition, const Solver<Types>& solver)
      : definition_(definition), solver_(solver) {}

  [[nodiscard]] bool has_vector_path() const { return solver_.solve_batch != nullptr; }
  // Of the last scalar run.
  [[nodiscard]] const typename Types::Plan& plan() const { return plan_; }
  [[nodiscard]] const Verdict& verdict() const { return verdict_; }
  // Of the last vector run.
  [[nodiscard]] const char* target() const { return batch_verdicts_.target; }

  Outcome run(const Input& input) {
    plan_.clear();
    Claim claim = Claim::none;
    try {
      claim = solver_.solve(input, plan_);
    } catch (const PlanCutOff&) {
      claim = Claim::none;  // The plan records it, and the checker rules on it.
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
    std::optional<std::size_t> disagreement;
    for (std::size_t column = 0; column < inputs.size(); ++column) {
      const bool accepted = batch_verdicts_.accepted[column] != 0;
      if (accepted && batch_verdicts_.steps[column] <= solver_.info.bound) {
        outcomes[column] = {.input_hash = definition_.hash_input(inputs[column]),
                            .plan_hash = batch_verdicts_.plan_hashes[column],
                            .steps = batch_verdicts_.steps[column]};
        continue;
      }
      definition_.unpack_plan(plans_, column, plan_);
      outcomes[column] = check_plan(inputs[column]);
      const bool legal = verdict_.passed() || verdict_.kind == Kind::bound_exceeded;
      if (legal != accepted && !disagreement) disagreement = column;
    }
    return disagreement;
  }

 private:
  Outcome check_plan(const Input& input) {
    verdict_ = definition_.check(input, plan_);
    hold_to_bound(verdict_, {definition_.description.limit.noun, solver_.info.bound});
    return outcome_of(definition_, input, plan_, verdict_);
  }

  Outcome thrown(const Input& input, std::string message) {
    plan_.clear();
    verdict_ = {.kind = Kind::runtime_error, .message = std::move(message)};
    return outcome_of(definition_, input, plan_, verdict_);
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
};

}  // namespace stepcheck
