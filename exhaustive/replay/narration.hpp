#pragma once

#include <string>

#include "exhaustive/subject/subject.hpp"

namespace stepcheck {

// What `replay` prints: the moves up to the bad one, the board, and the verdict.
std::string narrate(const Subject& subject, const std::string& input, const Trial& trial,
                    bool all_moves);

}  // namespace stepcheck
