#pragma once

#include <string>

#include "exhaustive/report/report.hpp"

namespace stepcheck {

// One page that needs no other file.
std::string render_html(const Report& report);

}  // namespace stepcheck
