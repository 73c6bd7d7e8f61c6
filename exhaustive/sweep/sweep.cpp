#include "exhaustive/sweep/sweep.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "exhaustive/sweep/details.hpp"
#include "exhaustive/sweep/row_run.hpp"
#include "exhaustive/sweep/spot_check.hpp"
#include "exhaustive/sweep/stopping.hpp"
#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/signals.hpp"
#include "exhaustive/system/terminal.hpp"

namespace stepcheck {
namespace {

// With the sizes that were left open, as the first domain that has a choice would choose them.
JobOptions as_chosen(JobOptions options, const Subject& subject) {
  std::vector problems{&subject.problem()};
  if (!subject.problem().description().location)
    problems.insert(problems.end(), all_problems().begin(), all_problems().end());
  for (const Problem* problem : problems) {
    for (const Domain& domain : problem->domains()) {
      const std::uint64_t budget = case_budget(subject, domain);
      if (options.small_max == 0 && domain.scale_for) options.small_max = domain.scale_for(budget);
      if (!options.samples && !options.time_seconds && domain.sampled()) options.samples = budget;
    }
  }
  return options;
}

class Sweep {
 public:
  Sweep(std::vector<Task> tasks, const SweepOptions& options)
      : tasks_(std::move(tasks)),
        options_(options),
        report_(new_report(options.command, tasks_.front().seed, options.threads)) {
    report_.many_programs = options.many_programs;
    report_.options = as_chosen(options.job, *tasks_.front().subject);
    report_.shards = {.count = options.shard.count, .parts = {options.shard.part}};
    for (Task& task : tasks_) {
      // So that this shard merges with one that an earlier release made.
      if (options.shard.count > 1 && !options.many_programs && !task.subject->traits().in_process &&
          !task.subject->problem().description().location)
        task.job.earlier_revision = task.subject->earlier_revision();
      report_.rows.push_back(row_of(task));
      for (const std::string& note : task.subject->problem().description().notes)
        add_once(report_.notes, note);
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
    for (const auto rows : rows_by_solver(report_)) {
      const auto first = static_cast<std::size_t>(rows.data() - report_.rows.data());
      parts_.push_back({std::span{tasks_}.subspan(first, rows.size()),
                        std::span{report_.rows}.subspan(first, rows.size())});
    }
    if (resumes)
      std::ranges::for_each(parts_, [&](const Part& part) { demand_the_stored_version(part); });
    for (Row& row : report_.rows) row.counterexamples.clear();
    save();
    run_parts();
    // So that a later run knows which failures were sure to happen again.
    save();
    for (const Part& part : parts_) count_crashes(part);
    for (const std::string& fault : passing_faults_) add_once(report_.faults, fault);
    report_.seconds = now_seconds() - start_;
    return std::move(report_);
  }

 private:
  // Trouble ends the run, unless it is that of one program among others.
  void guard(const Part& part, const std::function<void()>& work) {
    if (cut_short_ || std::ranges::count(troubled_, &part) > 0) return;
    const bool stands_alone =
        !part.subject().traits().in_process && (parts_.size() > 1 || options_.many_programs);
    const auto work_alone = [&] {
      try {
        work();
      } catch (const Interrupted&) {
        throw;
      } catch (const std::exception& error) {
        part.rows.front().trouble = error.what();
        throw std::runtime_error(part.rows.front().job.solver + ": " + error.what());
      }
    };
    if (guarded(report_, passing_faults_, stands_alone ? work_alone : work)) return;
    troubled_.push_back(&part);
    cut_short_ = !stands_alone || interrupted();
  }

  void demand_the_stored_version(const Part& part) {
    std::optional<std::string> change;
    guard(part, [&] { change = spot_check(part, report_, true); });
    if (!change) return;
    throw Refusal(fmt::format("the checkpoint {} does not match this run, or the code varies: {}",
                              options_.checkpoint->path(), *change));
  }

  // Rows of no fixed size run last, and share the time that is left. Each part is examined as soon
  // as it has run, so that a signal does not cost the details of those before it.
  void run_parts() {
    const double deadline = now_seconds() + options_.job.time_seconds.value_or(HUGE_VAL);
    const bool is_timed = options_.job.time_seconds.has_value();
    if (is_timed) {
      for (const Part& part : parts_) guard(part, [&] { run_rows(part, true, deadline); });
    }
    timed_rows_left_ =
        static_cast<std::size_t>(std::ranges::count_if(report_.rows, is_left_for_last));
    for (const Part& part : parts_) {
      guard(part, [&] {
        if (!is_timed) run_rows(part, true, deadline);
        run_rows(part, false, deadline);
        confirm(part);
      });
      if (!is_timed) examine(part);
    }
    if (is_timed) std::ranges::for_each(parts_, [&](const Part& part) { examine(part); });
  }

  static bool is_left_for_last(const Row& row) {
    return !row.job.cases_asked && row.ending == Ending::unfinished;
  }

  void run_rows(const Part& part, bool of_fixed_size, double deadline) {
    std::vector<const Row*> rows;
    for (const Row& row : part.rows) {
      if (row.ending != Ending::unfinished || is_left_for_last(row) == of_fixed_size) continue;
      // A search first, since it may leave time to the rest.
      rows.insert(row.search && options_.job.time_seconds ? rows.begin() : rows.end(), &row);
    }
    for (const Row* row : rows) {
      if (cut_short_) return;
      const auto at = static_cast<std::size_t>(row - report_.rows.data());
      const double end =
          of_fixed_size ? deadline : deadline_of_timed_row(deadline, timed_rows_left_--);
      cut_short_ = !run_row(tasks_[at], at, end, options_, report_, [&] { save_if_due(); });
    }
  }

  // That a pass is one.
  void confirm(const Part& part) {
    if (cut_short_ || part.has_failed()) return;
    demand_enough_legal_inputs(part.rows, report_.shards.count);
    if (!part.subject().traits().may_change) return;
    const Ending ending = std::exchange(part.rows.back().ending, Ending::unfinished);
    if (const auto change = spot_check(part, report_, false))
      throw Interrupted("the program changed in mid-run: " + *change);
    part.rows.back().ending = ending;
  }

  void examine(const Part& part) {
    part.has_failed() && parts_.size() == 1 ? save() : save_if_due();
    add_details(part, report_);
  }

  void count_crashes(const Part& part) {
    for (Row& row : part.rows) {
      if (!row.crash) continue;
      row.tally.add(Tally::of(row.crash->index, row.crash->trial));
      row.ranges.push_back({.first = row.crash->index, .block = 1, .stride = 1, .cases = 1});
      if (report_.builds.empty()) report_.builds = {this_build()};
      add_details(part, report_);
    }
  }

  void save_if_due() {
    if (now_seconds() >= next_save_) save();
  }

  void save() {
    if (options_.checkpoint == nullptr) return;
    const double began = now_seconds();
    report_.seconds = began - start_;
    try {
      options_.checkpoint->save(report_);
    } catch (const std::system_error& error) {
      if (passing_faults_.empty()) warn(error.what());
      add_once(passing_faults_, error.what());
    }
    // That of hundreds of programs takes a while.
    next_save_ = began + std::max(checkpoint_interval_seconds, 20 * (now_seconds() - began));
  }

  std::vector<Task> tasks_;
  const SweepOptions& options_;
  Report report_;
  std::vector<Part> parts_;
  std::vector<const Part*> troubled_;
  // Faults of this invocation alone. They put no result in doubt, so no checkpoint keeps them.
  Names passing_faults_;
  double start_ = options_.start;
  double next_save_ = 0;
  std::size_t timed_rows_left_ = 0;
  bool cut_short_ = false;
};

}  // namespace

Report run_sweep(std::vector<Task> tasks, const SweepOptions& options) {
  return Sweep{std::move(tasks), options}.run();
}

}  // namespace stepcheck
