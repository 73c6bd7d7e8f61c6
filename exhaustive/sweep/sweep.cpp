#include "exhaustive/sweep/sweep.hpp"

#include <fmt/format.h>

#include "exhaustive/sweep/details.hpp"
#include "exhaustive/sweep/row_run.hpp"
#include "exhaustive/sweep/spot_check.hpp"
#include "exhaustive/sweep/stopping.hpp"
#include "exhaustive/system/signals.hpp"
#include "exhaustive/system/terminal.hpp"

namespace stepcheck {
namespace {

// It is no part of what was asked for that all its cases run.
bool fills_the_time(const Row& row) { return !row.job.cases_asked || row.job.may_end_sooner; }

// How much of the time a domain gets: the more, the more its later cases differ from its first.
double weight_of(const Domain& domain) {
  if (const auto* const sampled = domain.as<Sampled>()) return sampled->varies_in_size ? 2 : 1;
  return domain.as<SearchMethod>() != nullptr ? 5 : 2;
}

int stage_of(const Domain& domain) {
  if (domain.as<Sampled>() != nullptr) return 3;
  return domain.as<Scaled>() != nullptr ? 2 : domain.as<SearchMethod>() != nullptr ? 1 : 0;
}

class Sweep {
 public:
  Sweep(std::vector<Task> tasks, const SweepOptions& options)
      : tasks_(std::move(tasks)),
        options_(options),
        report_(new_report(options.command, options.selection.seed, options.threads)) {
    report_.many_programs = options.many_programs;
    report_.notes = options.notes;
    report_.options = options.selection.sizes;
    report_.shards = {options.selection.shard.count, {options.selection.shard.part}};
    for (const Task& task : tasks_) {
      report_.rows.push_back(row_of(task));
      const Origin& origin = task.subject->problem().origin();
      report_.unchecked = origin.unchecked;
      for (const std::string& note : origin.notes) add_once(report_.notes, note);
    }
  }

  Report run() && {
    const bool resumes = options_.checkpoint != nullptr && options_.checkpoint->stored();
    if (resumes) resume(*options_.checkpoint, options_.selection, tasks_, report_);
    start_ -= report_.seconds;
    for (const auto rows : rows_by_solver(report_)) {
      const auto first = static_cast<std::size_t>(rows.data() - report_.rows.data());
      parts_.push_back({std::span{tasks_}.subspan(first, rows.size()),
                        std::span{report_.rows}.subspan(first, rows.size())});
    }
    if (resumes)
      std::ranges::for_each(parts_, [&](const Part& part) { demand_the_stored_version(part); });
    for (Row& row : report_.rows) row.counterexamples.clear();
    save();

    const auto seconds = options_.selection.sizes.time_seconds;
    seconds ? run_in_turns(options_.seconds_left.value_or(*seconds)) : run_in_order();
    demand_answers_checked();

    // So that a later run knows which failures were sure to happen again.
    save();
    for (const Part& part : parts_) count_crashes(part);
    for (const std::string& fault : passing_faults_) add_once(report_.faults, fault);
    // A failure, trouble or a signal came before their turn.
    for (std::size_t at = tasks_.size(); at-- > 0;) {
      if (tasks_[at].is_put_off)
        report_.rows.erase(report_.rows.begin() + static_cast<std::ptrdiff_t>(at));
    }
    report_.seconds = now_seconds() - start_;
    return std::move(report_);
  }

 private:
  [[nodiscard]] bool has_failed() const { return std::ranges::any_of(parts_, &Part::has_failed); }

  // Trouble ends the run, unless it is that of one program among others.
  void guard(const Part& part, const std::function<void()>& work, bool may_stand_alone = true) {
    if (cut_short_ || std::ranges::count(troubled_, &part) > 0) return;
    const bool stands_alone = may_stand_alone && !part.subject().is_built_in() &&
                              (parts_.size() > 1 || options_.many_programs);
    std::exception_ptr unsettled;
    const bool went_well = guarded(report_, passing_faults_, [&] {
      try {
        work();
      } catch (const Unsettled& error) {
        unsettled = std::current_exception();
        throw std::runtime_error(error.what());
      } catch (const Interrupted&) {
        throw;
      } catch (const std::exception& error) {
        if (!stands_alone) throw;
        part.rows.front().trouble = error.what();
        throw std::runtime_error(part.rows.front().job.solver + ": " + error.what());
      }
    });
    if (went_well) return;
    if (unsettled && !has_failed()) std::rethrow_exception(unsettled);
    troubled_.push_back(&part);
    cut_short_ = !stands_alone || unsettled || interrupted();
  }

  void demand_the_stored_version(const Part& part) {
    std::optional<std::string> change;
    guard(part, [&] { change = spot_check(part, report_, true); });
    if (!change) return;
    throw Refusal(fmt::format("the checkpoint {} does not match this run, or the code varies: {}",
                              options_.checkpoint->path(), *change));
  }

  // Gives each unfinished row that is `wanted` a turn, which ends when `end_of` says.
  void run_rows(const Part& part, const std::function<bool(const Row&)>& wanted,
                const std::function<double(const Row&)>& end_of) {
    guard(part, [&] {
      for (std::size_t at = 0; at < part.rows.size() && !cut_short_; ++at) {
        if (part.rows[at].ending != Ending::unfinished || !wanted(part.rows[at])) continue;
        if (part.tasks[at].is_put_off && part.has_failed()) continue;
        if (part.tasks[at].is_put_off) plan_now(part.rows[at]);
        const Row& row = part.rows[at];
        const double end = std::min(end_of(row), deadline_);
        const double start = now_seconds() - row.seconds;
        cut_short_ = !run_row(part, at, now_seconds() < deadline_ ? end : 0, options_, report_,
                              [&] { on_progress(); });
        // What a search builds comes on top.
        if (row.search) deadline_ += now_seconds() - start - row.seconds;
      }
    });
  }

  // Each part is examined as soon as it has run, so that a signal does not cost the details of
  // those before it.
  void run_in_order() {
    for (const Part& part : parts_) {
      run_rows(
          part, [](const Row&) { return true; }, [](const Row&) { return HUGE_VAL; });
      confirm(part, HUGE_VAL);
      examine(part);
    }
  }

  [[nodiscard]] std::size_t place_of(const Row& row) const {
    return static_cast<std::size_t>(&row - report_.rows.data());
  }
  [[nodiscard]] const Domain& domain_of(const Row& row) const {
    return *tasks_[place_of(row)].domain;
  }

  void plan_now(Row& row) {
    Task& task = tasks_[place_of(row)];
    const FailureLimit limit = task.failure_limit;
    task = plan(task.subject, *task.domain, options_.selection);
    task.failure_limit = limit;
    row = row_of(task);
  }

  void run_all(const std::function<bool(const Row&)>& wanted,
               const std::function<double(const Row&)>& end_of) {
    for (const Part& part : parts_) run_rows(part, wanted, end_of);
  }

  // So that a run has soon met every domain, and a plain fault does not wait for a slow one. A row
  // sits out if it has overrun its last turn, or its first case would overrun the first.
  void run_short_turns(double seconds) {
    const auto is_open = [](const Row& row) { return row.ending == Ending::unfinished; };
    const auto is_asked = [&](const Row& row) { return is_open(row) && !fills_the_time(row); };
    for (const double share : {1.0 / 64, 1.0 / 16, 1.0 / 4}) {
      if (share > 1.0 / 16 && (now_seconds() > deadline_ - seconds * 3 / 4 ||
                               std::ranges::none_of(report_.rows, is_asked)))
        break;
      const double turn =
          share * seconds / static_cast<double>(std::ranges::count_if(report_.rows, is_open));
      const auto has_a_turn = [&](const Row& row) {
        return !row.search && row.seconds < turn &&
               (share > 1.0 / 64 || domain_of(row).seconds_per_case < turn);
      };
      run_all(has_a_turn, [&](const Row& /*row*/) { return now_seconds() + turn; });
    }
  }

  // Those that may leave time to the rest come first. A search has one turn, since it cannot go on.
  void share_what_is_left() {
    double weights = 0;
    for (const Row& row : report_.rows)
      weights += row.ending == Ending::unfinished ? weight_of(domain_of(row)) : 0;
    const auto fair_end = [&](const Row& row) {
      const double weight = weight_of(domain_of(row));
      const double share = weight / std::max(weight, std::exchange(weights, weights - weight));
      return now_seconds() + share * (deadline_ - now_seconds());
    };
    for (int stage = 0; stage <= 3; ++stage) {
      run_all(
          [&](const Row& row) { return fills_the_time(row) && stage_of(domain_of(row)) == stage; },
          fair_end);
    }
  }

  void run_in_turns(double seconds) {
    deadline_ = now_seconds() + seconds;
    run_short_turns(seconds);
    run_all(std::not_fn(fills_the_time), [](const Row& /*row*/) { return HUGE_VAL; });
    share_what_is_left();
    for (const Part& part : parts_) {
      guard(part, [&] {
        for (Row& row : part.rows) {
          if (row.ending == Ending::unfinished && fills_the_time(row) && row.tally.drawn() > 0)
            row.ending = Ending::time_share;
        }
      });
      confirm(part, deadline_ + seconds / 20);
    }
    for (const Part& part : parts_) examine(part);
  }

  // That a pass is one.
  void confirm(const Part& part, double deadline) {
    if (part.has_failed() || !options_.seeks_a_pass) return;
    guard(part, [&] {
      demand_enough_legal_inputs(part.rows, report_.shards.count);
      if (!part.subject().traits().may_change) return;
      const Ending ending = std::exchange(part.rows.back().ending, Ending::unfinished);
      if (const auto change = spot_check(part, report_, false, deadline))
        throw Interrupted("the program changed in mid-run: " + *change);
      part.rows.back().ending = ending;
    });
  }

  void demand_answers_checked() {
    // It looks for the most steps, and claims no pass.
    const bool is_a_hunt = options_.command == Command::hunt && report_.rows.front().search;
    if (has_failed() || !troubled_.empty() || !options_.seeks_a_pass || is_a_hunt) return;
    for (const Part& part : parts_) {
      if (std::ranges::any_of(part.rows, [](const Row& row) { return row.tally.cases > 0; }))
        guard(
            part, [&] { part.subject().problem().demand_answers_checked(); }, false);
    }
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

  void on_progress() {
    save_if_due();
    const double seconds = now_seconds() - running_since_;
    if (!options_.show_progress || has_warned_ || std::isfinite(deadline_) || seconds < 2) return;
    // A row that has not begun is taken to be as slow as the last that has run for long.
    double left = 0;
    double seconds_per_case = 0;
    for (const Row& row : report_.rows) {
      const auto drawn = static_cast<double>(row.tally.drawn());
      if (row.seconds > 0.5) seconds_per_case = row.seconds / (drawn + 1);
      if (row.ending != Ending::unfinished || !row.job.cases_asked) continue;
      const auto share =
          static_cast<double>(ShardedBlocks{row.job, options_.selection.shard}.cases());
      left += seconds_per_case * (share - drawn);
    }
    has_warned_ = seconds + left > 60;
    if (has_warned_) {
      warn(fmt::format("at this rate the run will take {} more; --time sets a budget",
                       describe_seconds(left)));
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
  double running_since_ = now_seconds();
  double deadline_ = HUGE_VAL;
  double next_save_ = 0;
  bool cut_short_ = false;
  bool has_warned_ = false;
};

}  // namespace

Report run_sweep(std::vector<Task> tasks, const SweepOptions& options) {
  return Sweep{std::move(tasks), options}.run();
}

}  // namespace stepcheck
