// A recipe gives each item a style that does not depend on the sizes. So a costly pattern can be
// worked out on a sketch, where runs are cheap, and then be made at full size.
#pragma once

#include <span>

#include "properties/spec/program.hpp"

namespace stepcheck::spec {

// The changes are as in manners.hpp. Large sizes are divided by `scale`. Empty if no legal input
// comes of it.
std::optional<std::string> input_by_recipe(const Program& program, std::uint64_t seed,
                                           std::span<const std::uint64_t> changes,
                                           std::int64_t scale);

}  // namespace stepcheck::spec
