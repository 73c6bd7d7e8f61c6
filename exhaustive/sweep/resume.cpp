#include "exhaustive/sweep/checkpoint.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "exhaustive/report/merge.hpp"
#include "exhaustive/report/wording.hpp"
#include "exhaustive/system/errors.hpp"

namespace stepcheck {
namespace {

// A program that has run no case may have lacked its compiler then, so it is taken as it is now.
void renew_idle_programs(Report& stored, const std::vector<Task>& tasks) {
  std::vector<Row> rows;
  for (const auto group : rows_by_solver(stored)) {
    const auto is_its = [&](const Task& task) {
      return task.job.solver == group.front().job.solver;
    };
    const bool idle =
        std::ranges::all_of(group, [](const Row& row) { return row.tally.drawn() == 0; });
    if (!idle || group.front().trouble.empty() || std::ranges::none_of(tasks, is_its)) {
      rows.insert(rows.end(), group.begin(), group.end());
      continue;
    }
    for (const Task& task : tasks) {
      if (is_its(task)) rows.push_back(row_of(task));
    }
  }
  stored.rows = std::move(rows);
}

void restore_job(const Report& stored, std::vector<Task>& tasks, Names& notes) {
  std::map<std::string, const RowJob*> stored_jobs;
  for (const Row& row : stored.rows) stored_jobs[title_of(row.job)] = &row.job;
  const auto note = [&](const Task& task, const char* how) {
    add_once(notes, fmt::format("the domain {} {} after the checkpoint was made; only a new run "
                                "takes all of it",
                                task.domain.name, how));
  };
  std::erase_if(tasks, [&](const Task& task) {
    const bool is_new = task.domain.added_later && stored_jobs[title_of(task.job)] == nullptr;
    if (is_new) note(task, "was added");
    return is_new;
  });
  for (Task& task : tasks) {
    const RowJob* const then = stored_jobs[title_of(task.job)];
    if (then == nullptr) continue;
    if (then->revision != task.job.revision)
      task.job.earlier_revision = task.subject->earlier_revision();
    if (!task.domain.scale_for && !task.domain.file_at && then->domain_size &&
        then->domain_size < task.job.domain_size) {
      note(task, "grew");
      task.job.domain_size = then->domain_size;
      task.job.cases_asked = std::min(task.job.cases_asked, then->domain_size);
      task.job.block = then->block;
    }
  }
}

}  // namespace

void resume(const Checkpoint& checkpoint, std::vector<Task>& tasks, Report& report) {
  Report stored = *checkpoint.stored();
  renew_idle_programs(stored, tasks);
  restore_job(stored, tasks, report.notes);
  report.rows.clear();
  for (const Task& task : tasks) report.rows.push_back(row_of(task));
  auto difference = job_difference(report, stored);
  if (!difference && stored.shards.parts != report.shards.parts) {
    difference = fmt::format("it is of shard {}, not {}", stored.shards.parts.front(),
                             report.shards.parts.front());
  }
  if (difference) {
    throw Refusal(fmt::format("the checkpoint {} does not match this run: {}", checkpoint.path(),
                              *difference));
  }
  std::uint64_t cases = 0;
  for (std::size_t at = 0; at < tasks.size(); ++at) {
    report.rows[at] = stored.rows[at];
    report.rows[at].job = tasks[at].job;
    report.rows[at].trouble.clear();
    report.rows[at].all_inputs = row_of(tasks[at]).all_inputs;
    cases += stored.rows[at].tally.cases;
  }
  if (cases > 0) report.builds = stored.builds;
  report.notes.push_back(fmt::format("{} came from the checkpoint{}{}", count_of(cases, "case"),
                                     cases > 0 ? ", run by " : "", joined(report.builds)));
  const auto has_run = [](const Row& row) { return row.ending != Ending::unfinished; };
  if (report.options.time_seconds && std::ranges::all_of(stored.rows, has_run)) {
    report.options.time_seconds = stored.options.time_seconds;
    report.notes.push_back(fmt::format(
        "that run had finished, after {}, so none of --time was used; a new checkpoint starts anew",
        describe_seconds(stored.seconds)));
  }
  report.vector = stored.vector;
  report.faults = stored.faults;
  report.seconds = stored.seconds;
}

}  // namespace stepcheck
