#include "exhaustive/sweep/stopping.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "exhaustive/report/shard.hpp"
#include "exhaustive/system/clock.hpp"

namespace stepcheck {
namespace {

// After this many failures of a program, only domains of up to so many cases still run.
constexpr std::uint64_t program_failures_max = 5;
constexpr std::uint64_t uncut_cases_max = 100;
constexpr std::uint64_t time_outs_in_full = 4;
constexpr std::uint64_t shortened_output_bytes = 16 << 10U;
// Twice what a default size is meant to cost.
constexpr double cpu_seconds_by_default = 10;
constexpr std::uint64_t huge_domain_cases = 1'000'000;

}  // namespace

StoppingPolicy::StoppingPolicy(const Task& task, std::span<const Row> rows, const Row& own)
    : task_(task), job_(task.job), cases_before_(own.tally.drawn()) {
  for (const Row& row : rows) {
    if (row.job.problem != job_.problem || row.job.solver != job_.solver) continue;
    failures_ += row.tally.failures();
    has_printed_too_much_ |= row.tally.failure_kinds.contains(Kind::output_limit);
    if (row.tally.failure_kinds.contains(Kind::time_limit)) {
      time_outs_ += row.tally.failure_kinds.at(Kind::time_limit).count;
    } else if (row.tally.usage) {
      slowest_in_time_seconds_ =
          std::max(slowest_in_time_seconds_, row.tally.usage->slowest_seconds);
    }
  }
  const std::uint64_t elsewhere = failures_ - own.tally.failures();
  // A folder's few cases may be large and slow.
  const bool is_uncut =
      cases_wanted(job_) <= uncut_cases_max && !task.subject->problem().description().location;
  if (elsewhere > 0 &&
      (task.ends_at_a_failure || task.domain.use == DomainUse::programs_that_pass)) {
    failures_max_ = 0;
  } else if (task.ends_at_a_failure) {
    failures_max_ = 1;
  } else if (!task.subject->traits().in_process && !is_uncut) {
    failures_max_ = program_failures_max - std::min(elsewhere, program_failures_max);
  }
}

bool StoppingPolicy::tries_first_block() const {
  return cases_wanted(job_) > huge_domain_cases && job_.block == block_cases_max &&
         cases_before_ <= job_.block;
}

void StoppingPolicy::observe_first_block(const Tally& tally) {
  if (tally.failures() > job_.block / 2) job_.cases_asked = job_.block;
}

// A small domain always runs in full. For a program that has failed by now anyway, that must not
// take the whole limit a hundred times over.
Turn StoppingPolicy::shortened_limits() const {
  const std::lock_guard lock{mutex_};
  const SubjectTraits& traits = task_.subject->traits();
  const double seconds = std::max(3 * slowest_in_time_seconds_, traits.time_limit / 10);
  const bool shortens = time_outs_ >= time_outs_in_full && !traits.options.time_limit;
  Turn turn;
  if (shortens && seconds < traits.time_limit) turn.time_limit = seconds;
  if (has_printed_too_much_ && cases_wanted(job_) <= uncut_cases_max && failures_max_ == UINT64_MAX)
    turn.output_limit = shortened_output_bytes;
  return turn;
}

bool StoppingPolicy::is_too_slow() const {
  return job_.may_end_sooner && *cpu_seconds_ > cpu_seconds_by_default;
}

void StoppingPolicy::observe(Trial& trial, const Turn& turn) {
  const std::lock_guard lock{mutex_};
  failures_ += trial.verdict.passed() ? 0U : 1U;
  if (trial.verdict.kind == Kind::output_limit) {
    has_printed_too_much_ = true;
    if (turn.output_limit) {
      trial.notes["output-cut-short"] =
          "once it had printed too much, later cases were stopped at 16 KiB, so not all that are "
          "counted as output-limit may be";
    }
  }
  if (trial.verdict.kind != Kind::time_limit) {
    slowest_in_time_seconds_ = std::max(slowest_in_time_seconds_, trial.cpu_seconds);
    return;
  }
  ++time_outs_;
  if (!turn.time_limit) return;
  trial.notes["cut-short"] = fmt::format(
      "after {} time-outs, slow cases were stopped sooner, so not all that are counted as "
      "time-limit may be",
      time_outs_in_full);
}

bool StoppingPolicy::has_seen_a_failure() const {
  const std::lock_guard lock{mutex_};
  return failures_ > 0;
}

Ending StoppingPolicy::ending(const Tally& tally, std::uint64_t share) const {
  if (failures_max_ == 0) return Ending::skipped;
  if (tally.drawn() == share) return job_ == task_.job ? Ending::complete : Ending::stopped_early;
  if (tally.failures() >= failures_max_) return Ending::stopped_early;
  return (!job_.cases_asked || is_too_slow()) && tally.drawn() > 0 ? Ending::time_share
                                                                   : Ending::unfinished;
}

void demand_enough_legal_inputs(std::span<const Row> rows, std::uint64_t shard_count) {
  // Few of the smallest inputs may be legal, so the samples decide where there are any.
  const auto is_sampled = [](const Row& row) {
    return !row.job.domain_size && !row.search && row.tally.drawn() > 0;
  };
  const bool has_samples = std::ranges::any_of(rows, is_sampled);
  Tally all;
  for (const Row& row : rows) {
    if (has_samples && !is_sampled(row)) continue;
    all.add({.cases = row.tally.cases, .filtered = row.tally.filtered, .notes = row.tally.notes});
  }
  if (all.cases >= 1'000 || 20 * all.cases >= all.drawn() || (shard_count > 1 && all.drawn() < 100))
    return;
  throw std::runtime_error(fmt::format("only {} of {} are legal, which is too few for a pass: {}",
                                       grouped(all.cases), count_of(all.drawn(), "input"),
                                       all.notes[filter_topic]));
}

double deadline_of_timed_row(double run_deadline, std::size_t timed_rows_left) {
  return now_seconds() + (run_deadline - now_seconds()) / static_cast<double>(timed_rows_left);
}

ShrinkBudget shrink_budget(const SubjectTraits& traits, Kind kind, double since) {
  if (kind == Kind::compile_error || (traits.in_process && kind == Kind::time_limit)) return {};
  if (traits.in_process) return {.attempts = traits.info.is_slow() ? 60U : 2'000U};
  return {.attempts = is_costly_to_repeat(kind) ? 200U : 2'000U,
          .costly_attempts = 4,
          .deadline = since + 15};
}

}  // namespace stepcheck
