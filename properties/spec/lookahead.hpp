// Finds the values of a number that may leave a way through the rest of its block, by interval
// arithmetic and bisection. So `require a + b == c` costs a few steps, however wide the ranges.
#pragma once

#include <optional>

#include "properties/spec/program.hpp"

namespace stepcheck::spec {

// The K under which `small` is `all`.
inline constexpr std::uint64_t unbounded = std::uint64_t{1} << 63U;

class Lookahead {
 public:
  static constexpr std::int64_t effort_at_first = 4'000'000;

  explicit Lookahead(const Program& program) : names(program.size()), program_(program) {}

  // False only if no value in the range leaves a way.
  bool is_open(std::size_t at, Range range);
  // Holds every open value of the range.
  Range narrowed(std::size_t at, Range range);
  // The lowest or highest open value. It may be missed once `steps_max` or the effort is spent.
  std::optional<std::int64_t> first_open(std::size_t at, Range range, bool rising,
                                         std::int64_t steps_max = 4'000);
  std::optional<std::int64_t> nearest_open(std::size_t at, Range range, std::int64_t wanted);

  [[nodiscard]] std::int64_t step_cost() const { return 1 + program_.terms / 64; }

  Names names;
  // As for `small`.
  std::uint64_t k = unbounded;
  // Each step spends some, so that no search spins, and none depends on the clock.
  std::int64_t effort = effort_at_first;
  // The last statement that stood in the way.
  std::size_t obstacle = 0;

 private:
  bool may_pass(std::size_t first, std::size_t end);
  std::optional<std::int64_t> bisect(std::size_t at, Range range, bool rising, std::int64_t floor);

  const Program& program_;
};

}  // namespace stepcheck::spec
