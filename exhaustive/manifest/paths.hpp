// From the paths and globs of a stepcheck.toml to the files that they mean.
#pragma once

#include "exhaustive/language/sources.hpp"
#include "exhaustive/manifest/passage.hpp"
#include "exhaustive/system/names.hpp"

namespace stepcheck {

// An absolute `path` stays as it is.
std::string path_in(const std::string& folder, const std::string& path);

// A source in a known language, an executable, or a folder of sources with one start.
bool is_program(const std::string& path);
Sources sources_of_program(const std::string& path);

// The sorted matches of a glob. The folder's own name is no part of the pattern.
Names glob_in(const std::string& folder, const std::string& pattern);

// These give at least one path, or throw a Mistake. A name that exists is never taken for a glob.
Names programs_named(const std::string& folder, const Passage& name, Names& left_out);
Names tests_named(const std::string& folder, const Passage& name);
Names folders_named(const std::string& folder, const Passage& name);

}  // namespace stepcheck
