#pragma once

#include <memory>

#include "exhaustive/report/report.hpp"
#include "exhaustive/subject/subject.hpp"

namespace stepcheck {

// One subject on one domain: what becomes a row of the report.
struct Task {
  std::shared_ptr<const Subject> subject;
  CaseSource source;
  DomainUse use = DomainUse::always;
  RowJob job;
};

// Domains of up to this many cases always run in full.
inline constexpr std::uint64_t uncut_cases_max = 100;

// With no sizes yet.
RowJob job_of(const Subject& subject, const std::string& domain);

// Takes `cases_asked` cases of the domain, or all of them if it is finite and has fewer. For a
// sampled domain, an empty `cases_asked` means as many as the time allows.
Task make_task(std::shared_ptr<const Subject> subject, const DomainInfo& domain,
               DomainOptions options, std::optional<std::uint64_t> cases_asked);

// Whether its cases are start places, few enough to draw.
bool has_heat_map(const Task& task);

// Before it has run.
Row row_of(const Task& task);

}  // namespace stepcheck
