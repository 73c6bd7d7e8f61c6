// As much of a trial as a person wants to see, in printable lines.
#pragma once

#include <string>
#include <string_view>

#include "exhaustive/subject/subject.hpp"
#include "properties/core/trial.hpp"

namespace stepcheck {

// What `replay` prints: the moves up to the bad one, the board, and the verdict.
std::string narrate(const Subject& subject, const std::string& input, const Trial& trial,
                    bool all_moves);

std::string start_of_output(std::string_view output);

// The end of standard error, but the start of a compiler's message or a sanitizer's.
std::string excerpt_of_errors(const Trial& trial);

}  // namespace stepcheck
