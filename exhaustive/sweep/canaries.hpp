#pragma once

#include <span>
#include <vector>

#include "exhaustive/subject/built_in.hpp"
#include "exhaustive/sweep/engine.hpp"

namespace stepcheck {

// Sends each faulty solver through the engine, on fixed cases. A harness that lets one pass would
// let a real fault pass.
std::vector<CanaryResult> run_canaries(std::span<const Problem* const> problems, Path path,
                                       const std::string& program);

}  // namespace stepcheck
