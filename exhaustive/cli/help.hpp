#pragma once

#include <span>
#include <string>

#include "exhaustive/cli/command.hpp"

namespace stepcheck {

std::string general_help(std::span<const Command> commands);
std::string help_for(const Command& command);
// In roff.
std::string manual_page(std::span<const Command> commands);

}  // namespace stepcheck
