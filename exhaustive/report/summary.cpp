#include "exhaustive/report/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "properties/core/printable.hpp"

namespace stepcheck {
namespace {

void add_resources(const Report& report, Names& lines) {
  const auto most = [&](auto Usage::*measure) {
    return std::ranges::max_element(report.rows, {}, [&](const Row& row) {
      return row.tally.usage ? std::optional{(*row.tally.usage).*measure} : std::nullopt;
    });
  };
  const auto slowest = most(&Usage::slowest_seconds);
  if (!slowest->tally.usage || report.many_programs || is_only_a_compile_error(report)) return;
  lines.push_back(
      fmt::format("Slowest case: {} of CPU time, on {}. Peak memory: {}.",
                  describe_seconds(slowest->tally.usage->slowest_seconds),
                  printable_start(one_line(slowest->slowest_input), 40),
                  describe_bytes(most(&Usage::peak_memory_bytes)->tally.usage->peak_memory_bytes)));
}

void add_worst_case(const Report& report, const Row& row, Names& lines) {
  const RowJob& job = row.job;
  if (job.step_name.empty()) return;
  const std::string more = row.tally.cut_off ? "more than " : "";
  if (row.best_plan) {
    lines.push_back(
        fmt::format("Most {}s: {}; the limit is {}, and the best {} on that input is {}.",
                    job.step_name, more + grouped(row.tally.worst.steps), grouped(worst_limit(row)),
                    row.best_plan->proven ? "possible" : "known", grouped(row.best_plan->steps)));
  }
  if (row.search && !row.search->fit.summary.empty()) {
    const RuleFit& fit = row.search->fit;
    lines.push_back(
        fmt::format("Search: {} {}. {} predicted the length of {} of {} that it had not seen{}.",
                    job.solver, fit.summary, fit.fits ? "That rule" : "The best guess",
                    fit.plans_predicted, count_of(fit.plans_tested, "plan"),
                    fit.fits ? "" : ", so the search followed the known rules"));
  }
  if ((row.search || report.command == Command::hunt) && row.tally.cases > 0) {
    lines.push_back(fmt::format("Worst found, {}: {}",
                                more + count_of(row.tally.worst.steps, job.step_name),
                                row.worst_replay));
  }
}

void add_row_notes(const Report& report, const Row& row, Names& lines) {
  const RowJob& job = row.job;
  if (job.prefix_only && !is_exhaustive(report, row)) {
    // A sampled domain, since one of a fixed size would outlast the time.
    const auto sampled = std::ranges::find_if(report.rows, [&](const Row& other) {
      return other.job.problem == job.problem && !other.job.domain_size;
    });
    add_once(lines,
             fmt::format("Note: {0} {1} is slow, so it took only the first cases of each domain; "
                         "--solver {1}{2} --time 10m gives it more.",
                         job.problem, job.solver,
                         sampled == report.rows.end() ? "" : " --domain " + sampled->job.domain));
  }
  if (job.cases_asked && row.ending == Ending::time_share) {
    lines.push_back(
        fmt::format("Note: {} is slow, so it took {} of {}; {} or --time gives it more.",
                    title_of(job), grouped(row.tally.drawn()), count_of(*job.cases_asked, "input"),
                    job.domain_size ? "--small-max" : "--samples"));
  }
  if (row.tally.retries > 0) {
    lines.push_back(fmt::format("Note: {} of {} timed out at the first start, and ran again.",
                                count_of(row.tally.retries, "case"), title_of(job)));
  }
}

// One for each topic. Where there are several solvers, it says whom it is about.
void add_case_notes(const Report& report, Names& lines) {
  const bool several = rows_by_solver(report).size() > 1;
  std::map<std::pair<std::string, std::string>, std::string> by_solver_and_topic;
  for (const Row& row : report.rows) {
    for (const auto& [topic, text] : row.tally.notes) {
      by_solver_and_topic.try_emplace(
          {several && topic != filter_topic ? row.job.solver : "", topic}, text);
    }
  }
  std::map<std::string, Names> solvers_by_text;
  for (const auto& [key, text] : by_solver_and_topic) solvers_by_text[text].push_back(key.first);
  for (const auto& [text, solvers] : solvers_by_text) {
    const std::string who =
        solvers.size() <= 3 ? joined(solvers)
                            : fmt::format("{} and {} others", solvers.front(), solvers.size() - 1);
    lines.push_back(fmt::format("Note: {}{}{}.", who, who.empty() ? "" : ": ", text));
  }
}

void add_canaries(const Report& report, Names& lines) {
  std::size_t caught = 0;
  for (const CanaryResult& canary : report.canaries) {
    caught += canary.caught ? 1 : 0;
    if (!canary.replay.empty()) {
      lines.push_back(fmt::format("Caught {} as {}, on {}", canary.solver, name_of(canary.expected),
                                  printable_start(one_line(canary.input), 60)));
    } else if (!canary.caught && canary.expected == Kind::wrong_answer) {
      lines.push_back(
          fmt::format("Error: {} is listed as wrong, but was not caught.", canary.solver));
    } else if (!canary.caught) {
      lines.push_back(fmt::format("Error: the canary {} {} was not caught as {}.", canary.problem,
                                  canary.solver, name_of(canary.expected)));
    }
  }
  if (report.canaries.empty()) return;
  lines.push_back(fmt::format("Canaries: {} of {} caught.", caught, report.canaries.size()));
}

std::string describe_run(const Report& report) {
  if (is_only_a_compile_error(report)) return "It took " + describe_seconds(report.seconds) + ".";
  Names parts{fmt::format("Seed {}", report.seed)};
  if (report.shards.count > 1) {
    parts.push_back(
        fmt::format("shard {} of {}", fmt::join(report.shards.parts, ", "), report.shards.count));
  }
  parts.push_back(count_of(report.threads, "thread"));
  if (!report.vector.targets.empty()) {
    parts.push_back(fmt::format("{} ({} also run without vectors)", joined(report.vector.targets),
                                count_of(report.vector.cases_compared, "case")));
  }
  std::uint64_t warm = 0;
  std::uint64_t filtered = 0;
  for (const Row& row : report.rows) {
    warm += row.tally.warm_cases;
    filtered += row.tally.filtered;
  }
  if (warm > 0) parts.push_back(count_of(warm, "warm start"));
  if (filtered > 0) parts.push_back(count_of(filtered, "input") + " left out by the validator");
  parts.push_back(describe_seconds(report.seconds));
  return joined(parts, "; ") + ".";
}

}  // namespace

Names summary_of(const Report& report) {
  Names lines;
  for (const Row& row : report.rows) {
    if (!report.many_programs) add_worst_case(report, row, lines);
    add_row_notes(report, row, lines);
  }
  add_case_notes(report, lines);
  add_resources(report, lines);
  if (has_stopped_early(report) && !report.many_programs) {
    lines.push_back(
        fmt::format("Note: the run stopped early, since failures piled up{}.",
                    status_of(report) == Status::incomplete ? "; shard 1 reports them" : ""));
  }
  for (const std::string& note : report.notes) lines.push_back("Note: " + note + ".");
  if (report.builds.size() > 1) {
    lines.push_back("Note: the cases ran on different builds: " + joined(report.builds) + ".");
  }
  if (!report.stopped_by.empty()) lines.push_back("Stopped: " + report.stopped_by + ".");
  for (const std::uint64_t part : report.shards.missing) {
    lines.push_back(fmt::format("Missing: shard {}/{}.", part, report.shards.count));
  }
  for (const std::string& fault : report.faults) lines.push_back("Error: " + fault);
  add_canaries(report, lines);
  lines.push_back(describe_run(report));
  for (std::string& line : lines) line = printable(line);
  return lines;
}

}  // namespace stepcheck
