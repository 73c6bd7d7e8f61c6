#pragma once

#include <optional>
#include <string>

#include "exhaustive/cli/command.hpp"

namespace stepcheck {

// `words` follow the command's name. Empty if they ask for help; bad usage is a Refusal.
std::optional<Arguments> parse_arguments(const Command& command, std::vector<std::string> words);

}  // namespace stepcheck
