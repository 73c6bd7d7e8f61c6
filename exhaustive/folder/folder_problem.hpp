#pragma once

#include "exhaustive/manifest/manifest.hpp"
#include "properties/core/problem.hpp"

namespace stepcheck {

// `threads` is as for open_problem.
std::shared_ptr<const Problem> folder_problem(Manifest manifest, int threads);

}  // namespace stepcheck
