// Builds that are kept from one run to the next, in the user's cache folder.
#pragma once

#include "exhaustive/language/language.hpp"

namespace stepcheck {

// The folder of that name in $XDG_CACHE_HOME or ~/.cache, made if need be, if we can write in it.
std::optional<std::string> cache_folder(const std::string& name);
inline std::optional<std::string> build_cache_folder() { return cache_folder("stepcheck/builds"); }

// As compile_sources. Trouble with the cache only costs time.
void compile_or_fetch(const Language& language, const BuildJob& job);

}  // namespace stepcheck
