#pragma once

#include "properties/spec/program.hpp"

namespace stepcheck::spec {

// Tries the spec's numbers at their ends, at 0 and at random, without making any list. Throws
// SpecError for what that finds: no input, one past 16 MiB, an overflow, a division by zero.
// Returns the size of a typical input.
std::uint64_t survey(const Program& program);

}  // namespace stepcheck::spec
