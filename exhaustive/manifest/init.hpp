#pragma once

#include "exhaustive/system/names.hpp"

namespace stepcheck {

// Writes a stepcheck.toml for what the folder holds, or a working example if it is empty or new.
// Returns printable lines for the user. After a Refusal, nothing has been written.
Names init_folder(const std::string& folder);

}  // namespace stepcheck
