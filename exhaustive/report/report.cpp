#include "exhaustive/report/report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "exhaustive/report/version.hpp"
#include "exhaustive/report/wording.hpp"

namespace stepcheck {
namespace {

std::string describe_size(const RowJob& job) {
  return job.cases_asked ? count_of(*job.cases_asked, "case") : "as many cases as the time allows";
}

std::optional<std::string> row_difference(const RowJob& ours, const RowJob& theirs) {
  if (ours == theirs) return std::nullopt;
  if (title_of(ours) != title_of(theirs)) {
    return fmt::format("its selection has {}, not {}", title_of(theirs), title_of(ours));
  }
  if (ours.revision != theirs.revision) {
    return fmt::format("it ran revision {} of {} {}, not {}", theirs.revision, ours.problem,
                       ours.solver, ours.revision);
  }
  if (ours.cases_asked != theirs.cases_asked) {
    return fmt::format("its size for {} is {}, not {}", title_of(ours), describe_size(theirs),
                       describe_size(ours));
  }
  return fmt::format("it has other sizes or bounds for {}", title_of(ours));
}

}  // namespace

Report new_report(std::string command, std::uint64_t seed, int threads) {
  return {.version = std::string{version()},
          .commit = std::string{commit()},
          .command = std::move(command),
          .seed = seed,
          .threads = static_cast<std::uint64_t>(threads)};
}

Status status_of(const Report& report) {
  const auto survived = [](const CanaryResult& canary) { return !canary.caught; };
  const auto failed = [](const Row& row) { return row.tally.failures() > 0; };
  if (!report.faults.empty() || std::ranges::any_of(report.canaries, survived))
    return Status::error;
  if (std::ranges::any_of(report.rows, failed)) return Status::fail;
  // A shard may stop early for failures that only another shard counts.
  return is_finished(report) && !has_stopped_early(report) ? Status::pass : Status::incomplete;
}

Status status_of(const Report& report, const Row& row) {
  if (row.tally.failures() > 0) return Status::fail;
  return is_finished(report, row) && row.tally.cases > 0 ? Status::pass : Status::incomplete;
}

bool is_finished(const Report& report, const Row& row) {
  return report.shards.missing.empty() && row.ending != Ending::unfinished;
}

bool is_finished(const Report& report) {
  return std::ranges::all_of(report.rows, [&](const Row& row) { return is_finished(report, row); });
}

bool has_stopped_early(const Report& report) {
  return std::ranges::any_of(report.rows, [](const Row& row) {
    return row.ending == Ending::skipped || row.ending == Ending::stopped_early;
  });
}

bool is_exhaustive(const Report& report, const Row& row) {
  return row.tally.cases == row.job.domain_size &&
         report.shards.parts.size() == report.shards.count;
}

std::optional<std::string> job_difference(const Report& report, const Report& other) {
  if (report.command != other.command) {
    return fmt::format("it is of a {}, not a {}", other.command, report.command);
  }
  if (report.seed != other.seed) {
    return fmt::format("its seed is {}, not {}", other.seed, report.seed);
  }
  if (report.shards.count != other.shards.count) {
    return fmt::format("its job has {}, not {}", count_of(other.shards.count, "shard"),
                       report.shards.count);
  }
  if (report.rows.size() != other.rows.size()) {
    return fmt::format("its selection has {} of solver and domain, not {}",
                       count_of(other.rows.size(), "pair"), report.rows.size());
  }
  for (std::size_t at = 0; at < report.rows.size(); ++at) {
    if (auto difference = row_difference(report.rows[at].job, other.rows[at].job))
      return difference;
  }
  return std::nullopt;
}

std::string disagreement_at(const std::string& replay_line) {
  return "the vector and scalar paths disagree: " + replay_line;
}

void add_once(std::vector<std::string>& lines, const std::string& line) {
  if (std::ranges::find(lines, line) == lines.end()) lines.push_back(line);
}

}  // namespace stepcheck
