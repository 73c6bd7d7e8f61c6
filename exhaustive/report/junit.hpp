#pragma once

#include <string>

#include "exhaustive/report/report.hpp"

namespace stepcheck {

// A test case for each solver and domain, as GitLab and Jenkins read it.
std::string render_junit(const Report& report);

}  // namespace stepcheck
