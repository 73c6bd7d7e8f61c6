#pragma once

#include "exhaustive/manifest/manifest.hpp"
#include "exhaustive/subject/subject.hpp"

namespace stepcheck {

// Without its step limit, and with a fingerprint of the stepcheck.toml alone. Throws a Mistake.
Description describe_folder(const Manifest& manifest);

// For one of the folder's own programs, which gets far more time than a solution.
SubjectOptions tool_options(const Problem& problem, const std::string& path);

}  // namespace stepcheck
