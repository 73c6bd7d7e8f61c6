#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "properties/core/figure.hpp"
#include "properties/core/verdict.hpp"

namespace stepcheck {

// What the contest awards for a part of the problem, and an input that stands for that part.
struct PartialScore {
  int points = 0;
  int points_max = 0;
  std::string what;
  std::string input;
};

struct Description {
  std::string name;
  std::string summary;
  StepLimit limit;
  // The solver that can say how few steps are possible.
  std::string best_solver;
  // The board on which inputs are start places.
  std::optional<Grid> grid;
  std::optional<PartialScore> partial_score;
};

// A faulty solver must fail in this way on the first cases of this domain.
struct ExpectedFailure {
  Kind kind = Kind::pass;
  std::string domain;
};

}  // namespace stepcheck
