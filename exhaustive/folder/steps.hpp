#pragma once

#include <string_view>

#include "exhaustive/manifest/manifest.hpp"

namespace stepcheck {

// Of an output that the checker has accepted, with that message. An answer such as -1 or IMPOSSIBLE
// has none. Empty if the message should tell, and does not.
std::optional<std::uint64_t> count_steps(StepCounting counting, std::string_view output, std::string_view message);

}  // namespace stepcheck
