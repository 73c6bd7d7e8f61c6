#include "exhaustive/report/report.hpp"

#include <algorithm>

#include "exhaustive/report/version.hpp"

namespace stepcheck {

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

std::string disagreement_at(const std::string& replay_line) {
  return "the vector and scalar paths disagree: " + replay_line;
}

}  // namespace stepcheck
