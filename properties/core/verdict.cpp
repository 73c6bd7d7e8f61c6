#include "properties/core/verdict.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace stepcheck {
namespace {

constexpr std::array<std::string_view, 13> kind_names{"pass",
                                                      "compile-error",
                                                      "memory-limit",
                                                      "output-limit",
                                                      "time-limit",
                                                      "runtime-error",
                                                      "malformed-output",
                                                      "wrong-start",
                                                      "continued-after-goal",
                                                      "illegal-move",
                                                      "goal-not-reached",
                                                      "too-many-steps",
                                                      "bound-exceeded"};
static_assert(kind_names.size() == static_cast<std::size_t>(Kind::bound_exceeded) + 1);

}  // namespace

std::string_view name_of(Kind kind) { return kind_names.at(static_cast<std::size_t>(kind)); }

std::optional<Kind> kind_named(std::string_view name) {
  const auto* const found = std::ranges::find(kind_names, name);
  if (found == kind_names.end()) return std::nullopt;
  return static_cast<Kind>(found - kind_names.begin());
}

Verdict Ruling::failure(Kind kind, std::string message) const {
  return {.kind = kind, .steps = steps_, .message = std::move(message)};
}

Verdict Ruling::bad_move(Kind kind, std::size_t step, std::string_view why) const {
  Verdict verdict = failure(kind, fmt::format("{} {}: {}", limit_.noun, step + 1, why));
  verdict.bad_move = step + 1;
  return verdict;
}

Verdict Ruling::over_limit() const {
  Verdict verdict = failure(Kind::too_many_steps, fmt::format("{} {}s; the limit is {}", steps_,
                                                              limit_.noun, limit_.steps));
  verdict.bad_move = limit_.steps + 1;
  return verdict;
}

Verdict Ruling::cut_off() const {
  Verdict verdict = over_limit();
  verdict.message.insert(0, "more than ");
  return verdict;
}

void hold_to_bound(Verdict& verdict, StepLimit bound) {
  if (!verdict.passed() || verdict.steps <= bound.steps) return;
  verdict.kind = Kind::bound_exceeded;
  verdict.bad_move = bound.steps + 1;
  verdict.message =
      fmt::format("{} {}s; the solver's own bound is {}", verdict.steps, bound.noun, bound.steps);
}

}  // namespace stepcheck
