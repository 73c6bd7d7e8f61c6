#pragma once

#include <string_view>

#include "exhaustive/manifest/manifest.hpp"

namespace stepcheck {

// Of an output that the checker has accepted, with that message. An answer such as -1 or IMPOSSIBLE
// has none. Empty if the message should tell, and does not.
std::optional<std::uint64_t> count_steps(StepCounting counting, std::string_view output,
                                         std::string_view message);

// Whether it goes on after a first word such as YES, so that a count of 0 may not be what was
// meant.
bool hides_its_count(StepCounting counting, std::string_view output);

}  // namespace stepcheck
