#pragma once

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

}  // namespace stepcheck
