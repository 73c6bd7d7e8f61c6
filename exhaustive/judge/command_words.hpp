// Words as a user types them, made fit to run in another folder.
#pragma once

#include <string>

#include "exhaustive/judge/launch.hpp"

namespace stepcheck {

// The absolute path of the first of `names` on the PATH. If there is none, a Refusal that names
// them as needed for `language`.
std::string find_tool(const Words& names, const std::string& language);

// Finds the executable, and makes absolute the arguments that name files here. A missing executable
// or source file is a Refusal.
Words anchor_command(Words command);

// Splits at white space, except within quotes.
Words split_flags(const std::string& flags);

}  // namespace stepcheck
