#pragma once

#include <span>
#include <vector>

#include "exhaustive/report/report.hpp"

namespace stepcheck {

// Sends each faulty solver through the engine, on fixed cases. A harness that lets one pass would
// let a real fault pass.
std::vector<CanaryResult> run_canaries(std::span<const Problem* const> problems, Path path,
                                       const std::string& called_as);

}  // namespace stepcheck
