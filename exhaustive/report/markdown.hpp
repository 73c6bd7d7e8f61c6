#pragma once

#include <string>

#include "exhaustive/report/report.hpp"

namespace stepcheck {

// Fit for a GitHub job summary.
std::string render_markdown(const Report& report);

}  // namespace stepcheck
