#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include "properties/core/definition.hpp"
#include "solvers/core/solver.hpp"

namespace stepcheck {

// Makes the canaries of one problem. Unless told otherwise, each claims the problem's limit.
template <class Types>
class CanaryMaker {
 public:
  CanaryMaker(std::uint64_t step_limit, std::string domain)
      : step_limit_(step_limit), domain_(std::move(domain)) {}

  Canary<Types> operator()(const char* name, Kind kind, decltype(Solver<Types>::solve) solve,
                           const char* summary) const {
    return {{.info = {.name = name, .summary = summary, .bound = step_limit_}, .solve = solve},
            {kind, domain_}};
  }

  // A right solver that promises fewer steps than it needs.
  [[nodiscard]] Canary<Types> boastful(const Solver<Types>& solver, std::uint64_t bound) const {
    Canary<Types> canary{solver, {Kind::bound_exceeded, domain_}};
    canary.solver.info = {.name = "boastful",
                          .summary = solver.info.name + ", with a bound that it does not keep",
                          .revision = solver.info.revision,
                          .bound = bound};
    return canary;
  }

 private:
  std::uint64_t step_limit_;
  std::string domain_;
};

// A fault that any problem's canaries can have.
template <class Input, class Plan>
Claim throw_instead(const Input& /*input*/, Plan& /*plan*/) {
  throw std::logic_error("this solver throws on purpose");
}

}  // namespace stepcheck
