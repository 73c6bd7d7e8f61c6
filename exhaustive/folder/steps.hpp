#pragma once

#include <string_view>

#include "exhaustive/manifest/manifest.hpp"

namespace stepcheck {

// The number after the last word "steps" in a checker's message.
std::optional<std::uint64_t> steps_said_in(std::string_view message);

// Of an output that the checker has accepted. An answer such as -1 or IMPOSSIBLE has none. Empty if
// the checker should have said, and did not.
std::optional<std::uint64_t> count_steps(StepCounting counting, std::string_view output,
                                         std::optional<std::uint64_t> said = {});

// Whether it goes on after a first word such as YES, so that a count of 0 may not be what was
// meant.
bool hides_its_count(StepCounting counting, std::string_view output);

}  // namespace stepcheck
