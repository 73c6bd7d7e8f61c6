// As much of what a subject printed as a person wants to see, in printable lines.
#pragma once

#include <string>
#include <string_view>

#include "properties/core/trial.hpp"

namespace stepcheck {

std::string start_of_output(std::string_view output);

// The end of standard error, but the start of a compiler's message.
std::string excerpt_of_errors(const Trial& trial);

}  // namespace stepcheck
