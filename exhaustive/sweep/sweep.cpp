#include "exhaustive/sweep/sweep.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <system_error>
#include <utility>

#include "exhaustive/replay/replay_line.hpp"
#include "exhaustive/report/wording.hpp"
#include "exhaustive/sweep/engine.hpp"
#include "exhaustive/sweep/progress.hpp"
#include "exhaustive/sweep/row_details.hpp"
#include "exhaustive/system/clock.hpp"
#include "exhaustive/system/names.hpp"
#include "exhaustive/system/signals.hpp"
#include "exhaustive/system/terminal.hpp"

namespace stepcheck {
namespace {

void count_stuck_case(const StuckCase& stuck, Row& row) {
  const Outcome outcome{.kind = stuck.kind};
  row.tally.add(Tally::of(stuck.index, {&outcome, 1}));
  row.ranges.push_back({.first = stuck.index, .block = 1, .stride = 1, .cases = 1});
}

class Sweep {
 public:
  Sweep(std::span<const Task> tasks, const SweepOptions& options)
      : tasks_(tasks),
        options_(options),
        report_(new_report(options.command, options.seed, options.threads)),
        results_(tasks.size()) {
    report_.options = options.job;
    report_.shards = {.count = options.shard.count, .parts = {options.shard.part}};
    for (const Task& task : tasks) report_.rows.push_back(row_of(task));
    if (options.checkpoint != nullptr) options.checkpoint->resume(report_);
    start_ -= report_.seconds;
  }

  Report run() && {
    save();
    const double deadline = now_seconds() + options_.job.time_seconds.value_or(HUGE_VAL);
    std::vector<std::size_t> timed;
    for (std::size_t at = 0; at < tasks_.size(); ++at) {
      if (report_.rows[at].ending != Ending::unfinished) continue;
      if (tasks_[at].job.cases_asked) {
        run_row(at, deadline);
      } else {
        timed.push_back(at);
      }
    }
    for (std::size_t turn = 0; turn < timed.size(); ++turn) {
      const double share = (deadline - now_seconds()) / static_cast<double>(timed.size() - turn);
      run_row(timed[turn], now_seconds() + share);
    }
    save();

    for (std::size_t at = 0; at < tasks_.size(); ++at) {
      // After the last save, so that a resumed run meets the case again.
      if (results_[at].stuck) count_stuck_case(*results_[at].stuck, report_.rows[at]);
      add_details(options_.called_as, tasks_[at], results_[at], report_.rows[at]);
    }
    report_.faults.insert(report_.faults.end(), transient_faults_.begin(), transient_faults_.end());
    report_.seconds = now_seconds() - start_;
    return std::move(report_);
  }

 private:
  void run_row(std::size_t at, double deadline) {
    if (halted_ || interrupted()) return;
    Task task = tasks_[at];
    Row& row = report_.rows[at];
    EngineOptions engine{.threads = options_.threads,
                         .shard = options_.shard,
                         .deadline = deadline,
                         .failures_max = failures_allowed(at),
                         .called_as = options_.called_as};
    if (engine.failures_max == 0) {
      row.ending = Ending::skipped;
      return;
    }
    const EngineResult first_block = try_first_block(task);
    // The row then ends with that block.
    const bool hopeless = first_block.findings.tally.failures() > task.job.block / 2;
    if (hopeless) task.job.cases_asked = task.job.block;
    const EngineResult& result = results_[at] =
        first_block.stuck ? first_block : run_with_progress(at, task, engine);
    if (result.fault) add_once(transient_faults_, *result.fault);
    halted_ = result.fault || result.stuck;
    if (first_block.stuck) return leave_to_first_shard(at);

    if (row.tally.cases == ShardedBlocks{task.job, options_.shard}.cases()) {
      row.ending = hopeless ? Ending::stopped_early : Ending::complete;
    } else if (row.tally.failures() >= engine.failures_max) {
      row.ending = Ending::stopped_early;
    } else if (!task.job.cases_asked && row.tally.cases > 0 && !halted_ && !interrupted()) {
      row.ending = Ending::time_share;
    }
  }

  // The first block is shard 1's. Were others to count its stuck case too, so would a merge.
  void leave_to_first_shard(std::size_t at) {
    if (options_.shard.part == 1) return;
    const StuckCase stuck = *std::exchange(results_[at].stuck, std::nullopt);
    report_.notes.push_back(fmt::format("{} ended in a {} at index {}, which shard 1 counts",
                                        title_of(tasks_[at].job), name_of(stuck.kind),
                                        stuck.index));
  }

  EngineResult run_with_progress(std::size_t at, const Task& task, EngineOptions engine) {
    Row& row = report_.rows[at];
    const ShardedBlocks blocks{task.job, options_.shard};
    const double row_start = now_seconds() - row.seconds;
    const std::uint64_t compared_before = report_.vector.cases_compared;
    const auto record = [&](const Findings& findings) {
      row.tally = findings.tally;
      row.ranges = blocks.ranges_of_first(row.tally.cases);
      row.seconds = now_seconds() - row_start;
      record_vector_check(task, findings.vector, compared_before);
    };
    Progress progress{
        fmt::format("{} ({} of {})", title_of(task.job), at + 1, tasks_.size()), row.tally.cases,
        task.job.cases_asked ? std::optional{blocks.cases()} : std::nullopt, engine.deadline};
    engine.on_progress = [&](const Findings& findings) {
      record(findings);
      if (options_.show_progress) progress.update(row.tally.cases, row.tally.failures());
      if (now_seconds() - last_save_ >= checkpoint_interval_seconds) save();
    };
    EngineResult result = run_task(task, {row.tally}, engine);
    record(result.findings);
    return result;
  }

  void record_vector_check(const Task& task, const VectorCheck& check,
                           std::uint64_t compared_before) {
    if (!check.target.empty()) report_.vector.target = check.target;
    report_.vector.cases_compared = compared_before + check.cases_compared;
    if (!check.first_disagreement) return;
    add_once(report_.faults, disagreement_at(replay_line(options_.called_as, *task.subject,
                                                         task.source, *check.first_disagreement)));
  }

  [[nodiscard]] std::uint64_t failures_allowed(std::size_t at) const {
    const Task& task = tasks_[at];
    std::uint64_t elsewhere = 0;
    for (const Row& row : report_.rows) {
      if (&row != &report_.rows[at]) elsewhere += row.tally.failures();
    }
    if (task.use == DomainUse::judge_after_pass && elsewhere > 0) return 0;
    if (cases_wanted(task.job) <= uncut_cases_max) return UINT64_MAX;
    return options_.failures_max - std::min(elsewhere, options_.failures_max);
  }

  // A solver that fails most of a huge domain's first block could take hours to fail the rest.
  // Every shard tries that block, so that the shards still add up to a plain run.
  [[nodiscard]] EngineResult try_first_block(Task task) const {
    constexpr std::uint64_t huge = 1'000'000;
    RowJob& job = task.job;
    if (cases_wanted(job) <= huge || job.block < block_cases_max) return {};
    job.cases_asked = job.block;
    return run_task(task, {}, {.called_as = options_.called_as});
  }

  void save() {
    last_save_ = now_seconds();
    if (options_.checkpoint == nullptr) return;
    report_.seconds = last_save_ - start_;
    try {
      options_.checkpoint->save(report_);
    } catch (const std::system_error& error) {
      if (transient_faults_.empty()) warn(error.what());
      add_once(transient_faults_, error.what());
    }
  }

  std::span<const Task> tasks_;
  const SweepOptions& options_;
  Report report_;
  std::vector<EngineResult> results_;
  // Faults of this invocation alone. They put no result in doubt, so no checkpoint keeps them.
  std::vector<std::string> transient_faults_;
  double start_ = now_seconds();
  double last_save_ = 0;
  bool halted_ = false;
};

}  // namespace

Report run_sweep(std::span<const Task> tasks, const SweepOptions& options) {
  return Sweep{tasks, options}.run();
}

}  // namespace stepcheck
