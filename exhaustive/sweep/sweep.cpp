#include "exhaustive/sweep/sweep.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "exhaustive/report/wording.hpp"
#include "exhaustive/sweep/checkpoint.hpp"
#include "exhaustive/sweep/details.hpp"
#include "exhaustive/sweep/engine.hpp"
#include "exhaustive/sweep/hunt.hpp"
#include "exhaustive/sweep/progress.hpp"
#include "exhaustive/sweep/spot_check.hpp"
#include "exhaustive/system/clock.hpp"
#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/terminal.hpp"

namespace stepcheck {
namespace {

// With the sizes that were left open, as the first domain that has a choice would choose them.
JobOptions as_chosen(JobOptions options, const Subject& subject) {
  if (!options.samples && !options.time_seconds) options.samples = case_budget(subject);
  std::vector problems{&subject.problem()};
  problems.insert(problems.end(), all_problems().begin(), all_problems().end());
  for (const Problem* problem : problems) {
    for (const Domain& domain : problem->domains()) {
      if (options.small_max == 0) options.small_max = domain.scale_for(case_budget(subject));
    }
  }
  return options;
}

Effort effort_of(const SweepOptions& options) {
  if (options.command == Command::hunt) return Effort::for_the_worst_case;
  return options.job.time_seconds && !options.job.samples ? Effort::until_the_deadline
                                                          : Effort::fixed;
}

class Sweep {
 public:
  Sweep(std::vector<Task> tasks, const SweepOptions& options)
      : tasks_(std::move(tasks)),
        options_(options),
        report_(new_report(options.command, tasks_.front().seed, options.threads)) {
    report_.options = as_chosen(options.job, *tasks_.front().subject);
    report_.shards = {.count = options.shard.count, .parts = {options.shard.part}};
    for (Task& task : tasks_) {
      // So that this shard merges with one that an earlier release made.
      if (options.shard.count > 1 && !task.subject->traits().in_process)
        task.job.earlier_revision = task.subject->earlier_revision();
      report_.rows.push_back(row_of(task));
    }
  }

  Report run() && {
    const bool resumes = options_.checkpoint != nullptr && options_.checkpoint->stored();
    if (resumes) resume(*options_.checkpoint, tasks_, report_);
    start_ -= report_.seconds;
    for (std::size_t at = 0; at < tasks_.size(); ++at) {
      if (const auto& search = report_.rows[at].search) {
        tasks_[at].domain.input_at = [&search](auto /*seed*/, auto index) {
          return search->inputs.at(index);
        };
      }
    }
    if (resumes) demand_the_stored_version();
    for (Row& row : report_.rows) row.counterexamples.clear();
    save();
    if (!cut_short_) guard([&] { run_rows(); });
    save();
    const double since = now_seconds();
    const std::size_t notes_before = report_.notes.size();
    for (std::size_t at = 0; at < tasks_.size(); ++at) {
      add_details(tasks_[at], report_.rows[at], since, report_.notes);
    }
    // So that a later run knows which failures were sure to happen again.
    if (report_.notes.size() == notes_before) save();
    for (std::size_t at = 0; at < tasks_.size(); ++at) count_crash(at);
    for (const std::string& fault : passing_faults_) add_once(report_.faults, fault);
    report_.seconds = now_seconds() - start_;
    return std::move(report_);
  }

 private:
  void guard(const std::function<void()>& work) {
    cut_short_ = !guarded(report_, passing_faults_, work) || cut_short_;
  }

  void demand_the_stored_version() {
    std::optional<std::string> change;
    guard([&] { change = spot_check(tasks_, report_, true); });
    if (!change) return;
    throw Refusal(fmt::format("the checkpoint {} is of other code, or of code that varies: {}",
                              options_.checkpoint->path(), *change));
  }

  void run_rows() {
    const double deadline = now_seconds() + options_.job.time_seconds.value_or(HUGE_VAL);
    std::vector<std::size_t> timed;
    for (std::size_t at = 0; at < tasks_.size(); ++at) {
      if (report_.rows[at].ending != Ending::unfinished) continue;
      if (!tasks_[at].job.cases_asked) {
        // A search first, since it may leave time to the rest.
        timed.insert(report_.rows[at].search ? timed.begin() : timed.end(), at);
      } else if (!run_row(at, deadline)) {
        return;
      }
    }
    for (std::size_t turn = 0; turn < timed.size(); ++turn) {
      if (!run_row(timed[turn], deadline_of_timed_row(deadline, timed.size() - turn))) return;
    }
    if (!tasks_.front().subject->traits().may_change || status_of(report_) == Status::fail) return;
    if (const auto change = spot_check(tasks_, report_, false))
      throw Interrupted("the program changed in mid-run: " + *change);
  }

  // Returns false if a solver crashed or hung, which ends the run.
  bool run_row(std::size_t at, double deadline) {
    const Task& task = tasks_[at];
    Row& row = report_.rows[at];
    StoppingPolicy policy{task, report_.rows, row};
    if (!row.crash && policy.tries_first_block()) {
      const Row first = run_first_cases(task, task.job.block);
      policy.observe_first_block(first.tally);
      // That block is shard 1's. Were others to count its crash too, so would a merge.
      if (first.crash && options_.shard.part != 1) {
        report_.notes.push_back(
            fmt::format("{} ended in a {} at index {}, which shard 1 counts", title_of(task.job),
                        name_of(first.crash->trial.verdict.kind), first.crash->index));
        return false;
      }
      if (row.tally.cases == 0) row.crash = first.crash;
    }
    if (row.search && options_.shard.part != 1) {
      // Each case of a search depends on those before it, so shard 1 has them all.
      row.ending = Ending::complete;
      return true;
    }
    const bool runs = !row.crash && policy.failures_max() > 0 && now_seconds() < deadline;
    if (runs) run_with_progress(at, policy, deadline);
    if (row.crash || (runs && row.search)) return !row.crash;
    row.ending = policy.ending(row.tally, ShardedBlocks{policy.job(), options_.shard}.cases());
    return true;
  }

  void run_with_progress(std::size_t at, StoppingPolicy& policy, double deadline) {
    const Task& task = tasks_[at];
    Row& row = report_.rows[at];
    const ShardedBlocks blocks{policy.job(), row.search ? Shard{} : options_.shard};
    const double row_start = now_seconds() - row.seconds;
    const std::uint64_t cases_before = row.search ? 0 : row.tally.cases;
    const auto record = [&] {
      row.ranges = blocks.ranges_of_first(row.tally.cases);
      row.seconds = now_seconds() - row_start;
      if (row.tally.cases > cases_before) add_once(report_.builds, this_build());
      report_vector_check(task, row, report_);
    };
    Progress progress{
        fmt::format("{} ({} of {})", title_of(task.job), at + 1, tasks_.size()), cases_before,
        task.job.cases_asked ? std::optional{blocks.cases()} : std::nullopt, deadline};
    const auto on_progress = [&] {
      record();
      if (options_.show_progress && options_.command == Command::hunt && row.search) {
        if (row.tally.cases > 0)
          progress.show_record(row.tally.worst.steps, row.job.step_name,
                               task.input_at(row.tally.worst.index));
      } else if (options_.show_progress) {
        progress.update(row.tally.cases, row.tally.failures());
      }
      if (now_seconds() - last_save_ >= checkpoint_interval_seconds) save();
    };
    try {
      const EngineOptions engine{options_.threads, options_.shard, deadline, on_progress};
      row.search ? hunt(task, policy, engine, effort_of(options_), row)
                 : run_task(task, policy, engine, row);
    } catch (const std::exception&) {
      record();
      throw;
    }
    record();
  }

  void count_crash(std::size_t at) {
    Row& row = report_.rows[at];
    if (!row.crash) return;
    row.tally.add(Tally::of(row.crash->index, row.crash->trial));
    row.ranges.push_back({.first = row.crash->index, .block = 1, .stride = 1, .cases = 1});
    if (report_.builds.empty()) report_.builds = {this_build()};
    add_details(tasks_[at], row, now_seconds(), report_.notes);
  }

  void save() {
    last_save_ = now_seconds();
    if (options_.checkpoint == nullptr) return;
    report_.seconds = last_save_ - start_;
    try {
      options_.checkpoint->save(report_);
    } catch (const std::system_error& error) {
      if (passing_faults_.empty()) warn(error.what());
      add_once(passing_faults_, error.what());
    }
  }

  std::vector<Task> tasks_;
  const SweepOptions& options_;
  Report report_;
  // Faults of this invocation alone. They put no result in doubt, so no checkpoint keeps them.
  Names passing_faults_;
  double start_ = now_seconds();
  double last_save_ = 0;
  bool cut_short_ = false;
};

}  // namespace

Report run_sweep(std::vector<Task> tasks, const SweepOptions& options) {
  return Sweep{std::move(tasks), options}.run();
}

}  // namespace stepcheck
