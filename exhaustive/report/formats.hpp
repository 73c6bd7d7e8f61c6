// A report as a file, apart from JSON.
#pragma once

#include <string>

#include "exhaustive/report/report.hpp"

namespace stepcheck {

// One page that needs no other file.
std::string render_html(const Report& report);
// A test case for each solver and domain, as GitLab and Jenkins read it.
std::string render_junit(const Report& report);
// Fit for a GitHub job summary.
std::string render_markdown(const Report& report);

}  // namespace stepcheck
