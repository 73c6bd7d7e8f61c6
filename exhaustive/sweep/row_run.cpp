#include "exhaustive/sweep/row_run.hpp"

#include <fmt/format.h>

#include "exhaustive/report/wording.hpp"
#include "exhaustive/sweep/details.hpp"
#include "exhaustive/sweep/engine.hpp"
#include "exhaustive/sweep/hunt.hpp"
#include "exhaustive/sweep/progress.hpp"

namespace stepcheck {
namespace {

Effort effort_of(const SweepOptions& options) {
  if (options.command == Command::hunt) return Effort::for_the_worst_case;
  return options.job.time_seconds && !options.job.samples ? Effort::until_the_deadline
                                                          : Effort::fixed;
}

// Moves what the row's tally says of the vector path to the report.
void report_vector_check(const Task& task, Row& row, Report& report) {
  const VectorCheck check = std::exchange(row.tally.vector, {});
  if (!check.target.empty()) add_once(report.vector.targets, check.target);
  report.vector.cases_compared += check.cases_compared;
  const std::string lead = "the vector and scalar paths disagree: ";
  const auto says_so = [&](const std::string& fault) { return fault.starts_with(lead); };
  if (!check.first_disagreement || std::ranges::any_of(report.faults, says_so)) return;
  report.faults.push_back(lead + replay_line(task, *check.first_disagreement));
}

struct RowRun {
  const Task& task;
  const SweepOptions& options;
  Report& report;
  Row& row;
  StoppingPolicy policy{task, report.rows, row};

  // Returns false if it has crashed, and that is another shard's to count.
  bool try_first_block() {
    const Row first = run_first_cases(task, task.job.block);
    policy.observe_first_block(first.tally);
    // That block is shard 1's. Were others to count its crash too, so would a merge.
    if (first.crash && options.shard.part != 1) {
      report.notes.push_back(
          fmt::format("{} ended in a {} at index {}, which shard 1 counts", title_of(task.job),
                      name_of(first.crash->trial.verdict.kind), first.crash->index));
      return false;
    }
    if (row.tally.cases == 0) row.crash = first.crash;
    return true;
  }

  void run(const std::string& title, double deadline, const std::function<void()>& on_progress) {
    const ShardedBlocks blocks{policy.job(), row.search ? Shard{} : options.shard};
    const double start = now_seconds() - row.seconds;
    const std::uint64_t drawn_before = row.search ? 0 : row.tally.drawn();
    const auto record = [&] {
      row.ranges = blocks.ranges_of_first(row.tally.drawn());
      row.seconds = now_seconds() - start;
      if (row.tally.drawn() > drawn_before) add_once(report.builds, this_build());
      report_vector_check(task, row, report);
    };
    Progress progress{title, drawn_before,
                      task.job.cases_asked ? std::optional{blocks.cases()} : std::nullopt,
                      deadline};
    const auto tick = [&] {
      record();
      if (options.show_progress) show(progress);
      on_progress();
    };
    try {
      const EngineOptions engine{options.threads, options.shard, deadline, tick};
      row.search ? hunt(task, policy, engine, effort_of(options), row)
                 : run_task(task, policy, engine, row);
    } catch (const std::exception&) {
      record();
      throw;
    }
    record();
  }

  void show(Progress& progress) const {
    if (options.command != Command::hunt || !row.search) {
      progress.update(row.tally.drawn(), row.tally.failures());
    } else if (row.tally.cases > 0) {
      progress.show_record(row.tally.worst.steps, row.job.step_name,
                           task.input_at(row.tally.worst.index));
    }
  }
};

}  // namespace

bool run_row(const Task& task, std::size_t at, double deadline, const SweepOptions& options,
             Report& report, const std::function<void()>& on_progress) {
  Row& row = report.rows[at];
  RowRun run{task, options, report, row};
  if (!row.crash && run.policy.tries_first_block() && !run.try_first_block()) return false;
  if (row.search && options.shard.part != 1) {
    // Each case of a search depends on those before it, so shard 1 has them all.
    row.ending = Ending::complete;
    return true;
  }
  const bool runs = !row.crash && run.policy.failures_max() > 0 && now_seconds() < deadline;
  if (runs)
    run.run(fmt::format("{} ({} of {})", title_of(task.job), at + 1, report.rows.size()), deadline,
            on_progress);
  if (row.crash || (runs && row.search)) return !row.crash;
  row.ending = run.policy.ending(row.tally, ShardedBlocks{run.policy.job(), options.shard}.cases());
  return true;
}

}  // namespace stepcheck
