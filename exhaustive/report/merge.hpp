#pragma once

#include <optional>
#include <span>
#include <string>

#include "exhaustive/report/report.hpp"

namespace stepcheck {

struct NamedReport {
  std::string file;
  Report report;
};

// Joins the shards of one job. A repeated or foreign one is a Refusal; missing ones are listed.
Report merge(std::span<const NamedReport> parts);

// How the job of `other` differs from that of `report`, if it does. Shards of one job do not
// differ.
std::optional<std::string> job_difference(const Report& report, const Report& other);

}  // namespace stepcheck
