#pragma once

#include <vector>

#include "properties/squid/search/round_kind.hpp"

namespace stepcheck::squid {

// The kind of round that a program took in a position.
struct Choice {
  Position position;
  RoundKind kind = RoundKind::b_down;
};

// The rounds of a plan whose pours are legal, up to the first pour that is part of none. It goes by
// amounts, so it does not matter which of two equal buckets a program takes.
std::vector<Choice> split_plan(const Buckets& input, const Plan& plan);

}  // namespace stepcheck::squid
