#pragma once

#include <algorithm>
#include <memory>

#include "exhaustive/report/report.hpp"
#include "exhaustive/subject/subject.hpp"

namespace stepcheck {

// One subject on one domain: what becomes a row of the report.
struct Task {
  std::shared_ptr<const Subject> subject;
  Domain domain;
  std::uint64_t seed = 1;
  RowJob job;
  // The subject is known to be wrong, and only has to be caught.
  bool ends_at_a_failure = false;

  [[nodiscard]] std::string input_at(std::uint64_t index) const {
    return domain.input_at(seed, index);
  }
};

// The tasks of one subject, and their rows.
struct Part {
  std::span<const Task> tasks;
  std::span<Row> rows;

  [[nodiscard]] const Subject& subject() const { return *tasks.front().subject; }
  [[nodiscard]] bool has_failed() const {
    return std::ranges::any_of(rows, [](const Row& row) { return row.tally.failures() > 0; });
  }
};

// How many cases a domain should have, where it can choose: a few seconds' worth.
std::uint64_t case_budget(const Subject& subject, const Domain& domain);

// With no text in between. Only a problem's own domains can be run so.
bool runs_in_blocks(const Subject& subject, const Domain& domain);

// Sizes that `options` leave open follow from the subject's budget. With `cases_at_most`, the task
// is only the first cases of the domain.
Task make_task(std::shared_ptr<const Subject> subject, const Domain& domain, std::uint64_t seed,
               const JobOptions& options, std::optional<std::uint64_t> cases_at_most = {});

// A warm start may differ from a real one, so the cases that say the most run cold, and a slice of
// the rest.
bool may_run_warm(const Task& task, std::uint64_t index);

// With the input itself, unless that is too long and the case has another name.
std::string replay_line(const Task& task, std::uint64_t index);

// Before it has run. It has a grid if its cases are start places, few enough to draw.
Row row_of(const Task& task);

}  // namespace stepcheck
