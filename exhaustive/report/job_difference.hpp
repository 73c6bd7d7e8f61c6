#pragma once

#include <optional>
#include <string>

#include "exhaustive/report/report.hpp"

namespace stepcheck {

// How the job of `other` differs from that of `report`, if it does. Shards of one job do not
// differ.
std::optional<std::string> job_difference(const Report& report, const Report& other);

}  // namespace stepcheck
