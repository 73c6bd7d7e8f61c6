#include "exhaustive/hunt/hunt.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "exhaustive/hunt/beam.hpp"
#include "exhaustive/report/shard.hpp"
#include "exhaustive/sweep/details.hpp"
#include "exhaustive/system/child_process.hpp"
#include "exhaustive/system/clock.hpp"
#include "exhaustive/system/phrases.hpp"
#include "exhaustive/system/signals.hpp"
#include "exhaustive/system/supervisor.hpp"
#include "exhaustive/system/terminal.hpp"

namespace stepcheck {
namespace {

const SearchSpace& space_for(const Subject& subject) {
  const auto& spaces = subject.problem().search_spaces();
  const auto own = std::ranges::find(spaces, subject.traits().info.name, &SearchSpace::solver);
  return own == spaces.end() ? spaces.front() : *own;
}

}  // namespace

Report hunt(const std::shared_ptr<const Subject>& subject, std::uint64_t seed, int threads,
            double seconds) {
  const double start = now_seconds();
  const auto is_over = [&] { return interrupted() || now_seconds() - start >= seconds; };
  std::vector<std::string> inputs;
  const Domain found{.name = "hunt",
                     .input_at = [&](auto, auto index) { return inputs.at(index); }};
  Report report = new_report(Command::hunt, seed, threads);
  report.options.time_seconds = seconds;
  Task task = make_task(subject, found, seed, report.options);
  task.job.block = 1;
  Row& row = report.rows.emplace_back(row_of(task));

  const auto steps_most = shared_with_forks<std::atomic<std::uint64_t>>();
  std::atomic<std::uint64_t> next_restart = 0;
  const auto search = [&](const WorkerSlot& slot) {
    const BeamObserver observer{is_over, [&] { return steps_most->load(); }, slot.send};
    while (!is_over()) run_beam(space_for(*subject), seed, next_restart++, observer);
    throw_if_interrupted();
  };
  const auto measure = [&](std::string_view input) {
    if (is_over()) return;
    row.tally.add(Tally::of(inputs.size(), subject->attempt(std::string{input}, {})));
    inputs.emplace_back(input);
    report.builds = {this_build()};
    *steps_most = row.tally.max_steps();
  };
  std::uint64_t steps_shown = 0;
  const auto show = [&, shown_at = start]() mutable {
    if (*steps_most == steps_shown || now_seconds() < shown_at + 0.5) return;
    steps_shown = *steps_most;
    shown_at = now_seconds();
    print_aside(fmt::format("best so far, after {}: {} on {}\n", describe_seconds(shown_at - start),
                            count_of(steps_shown, row.job.step_name),
                            one_line(inputs[row.tally.worst.index])));
  };
  const bool ended_well = guarded(report, report.faults, [&] {
    supervise({.threads = threads, .work = search, .receive = measure, .tick = show});
  });
  row.seconds = now_seconds() - start;
  row.ranges = ShardedBlocks{row.job, {}}.ranges_of_first(row.tally.cases);
  if (ended_well && row.tally.cases > 0) row.ending = Ending::time_share;
  report_vector_check(task, row, report);
  add_details(task, row, now_seconds(), report.notes);
  report.seconds = now_seconds() - start;
  return report;
}

}  // namespace stepcheck
