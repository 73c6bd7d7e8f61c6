// Every rule for doing less than was asked. None of them ever turns a failure into a pass.
#pragma once

#include <mutex>

#include "exhaustive/replay/shrink.hpp"
#include "exhaustive/sweep/task.hpp"
#include "exhaustive/system/child_process.hpp"

namespace stepcheck {

// For one row. Workers share it.
class StoppingPolicy {
 public:
  // `rows` are those of the whole report, and `own` is the task's.
  StoppingPolicy(const Task& task, std::span<const Row> rows, const Row& own);

  // The row ends with the block that brings this many failures. If it is 0, the row is skipped.
  [[nodiscard]] std::uint64_t failures_max() const { return failures_max_; }

  // A solver that fails most of a huge domain's first block could take hours to fail the rest.
  // Every shard tries that block, so that the shards still add up to a plain run.
  [[nodiscard]] bool tries_first_block() const;
  void observe_first_block(const Tally& tally);
  // A search knows only some of its cases at a time, and may be after the worst of its failures.
  void set_cases_known(std::uint64_t count) { job_.cases_asked = count; }
  void lift_failure_limit() { failures_max_ = UINT64_MAX; }
  // The task's job, or what is left of it.
  [[nodiscard]] const RowJob& job() const { return job_; }

  // For a program's next case, where it is to get less than its limits.
  [[nodiscard]] Turn shortened_limits() const;
  // Whether a size that nobody gave has already cost far more than it was meant to.
  [[nodiscard]] bool is_too_slow() const;
  // For all the programs of a case: a slow reference or checker counts too.
  void charge(double cpu_seconds) { *cpu_seconds_ += cpu_seconds; }
  // Notes on the trial if it may have failed only for that.
  void observe(Trial& trial, const Turn& turn);
  [[nodiscard]] bool has_seen_a_failure() const;

  // For a row that nothing has cut short, and of whose cases this shard has `share`.
  [[nodiscard]] Ending ending(const Tally& tally, std::uint64_t share) const;

 private:
  const Task& task_;
  RowJob job_;
  std::uint64_t cases_before_;
  std::uint64_t failures_max_ = UINT64_MAX;
  // Of this row alone. The workers of each fork add to it.
  std::shared_ptr<std::atomic<double>> cpu_seconds_ = shared_with_forks<std::atomic<double>>();

  // For the four below, which are of all the subject's rows.
  mutable std::mutex mutex_;
  std::uint64_t failures_ = 0;
  std::uint64_t time_outs_ = 0;
  bool has_printed_too_much_ = false;
  double slowest_in_time_seconds_ = 0;
};

// Throws if the validator has left so few inputs that a pass would mean nothing.
void demand_enough_legal_inputs(std::span<const Row> rows, std::uint64_t shard_count);

// Rows of no fixed size run last, and share the time that is left equally.
double deadline_of_timed_row(double run_deadline, std::size_t timed_rows_left);

// `since` is when the run began to examine the subject's failures.
ShrinkBudget shrink_budget(const SubjectTraits& traits, Kind kind, double since);

}  // namespace stepcheck
