#include "exhaustive/report/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "exhaustive/report/standing.hpp"
#include "properties/core/printable.hpp"

namespace stepcheck {
namespace {

std::string name_of_input(const std::string& input, std::size_t width) {
  const std::string line = one_line(input);
  return line.empty() ? "an empty input" : printable_start(line, width);
}

void add_resources(const Report& report, Names& lines) {
  const auto most = [&](auto Usage::*measure) {
    return std::ranges::max_element(report.rows, {}, [&](const Row& row) {
      return row.tally.usage ? std::optional{(*row.tally.usage).*measure} : std::nullopt;
    });
  };
  const auto slowest = most(&Usage::slowest_seconds);
  if (!slowest->tally.usage || report.many_programs || is_only_a_compile_error(report)) return;
  lines.push_back(fmt::format(
      "Slowest case: {} of CPU time{}, on {}. Peak memory: {}.",
      describe_seconds(slowest->tally.usage->slowest_seconds),
      slowest->time_limit == 0 ? ""
                               : " (the limit is " + describe_seconds(slowest->time_limit) + ")",
      name_of_input(slowest->slowest_input, 40),
      describe_bytes(most(&Usage::peak_memory_bytes)->tally.usage->peak_memory_bytes)));
}

// For each program that passed; but of many, for the one that ran the fewest cases.
void add_coverage(const Report& report, Names& lines) {
  std::vector<Standing> passed = standings_of(report);
  const bool several = passed.size() > 1;
  const auto is_measured = [](const Row& row) { return row.tally.largest_input_bytes > 0; };
  std::erase_if(passed, [&](const Standing& standing) {
    return standing.status != Status::pass || std::ranges::none_of(standing.rows, is_measured);
  });
  if (report.many_programs && !passed.empty())
    passed = {*std::ranges::min_element(passed, {}, &Standing::cases)};
  for (const Standing& standing : passed) {
    lines.push_back(fmt::format("Covered{}: {}. {}", several ? " for " + standing.program : "",
                                inputs_covered(report, standing.rows),
                                answers_covered(report, standing.rows)));
  }
}

void add_worst_case(const Report& report, const Row& row, Names& lines) {
  const RowJob& job = row.job;
  if (job.step_name.empty()) return;
  const std::string more = row.tally.cut_off ? "more than " : "";
  if (row.best_plan) {
    lines.push_back(fmt::format(
        "Most {}: {}; the limit is {}, and the best {} on that input is {}.",
        plural_of(job.step_name), more + grouped(row.tally.worst.steps), grouped(worst_limit(row)),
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

// Empty for a built-in canary that was caught.
std::string describe_canary(const CanaryResult& canary) {
  const std::string& name = canary.solver;
  if (!canary.trouble.empty())
    return fmt::format("Error: {} was not judged: {}", name, canary.trouble);
  const std::string kind{name_of(canary.expected)};
  if (canary.role == Role::canary) {
    return canary.caught ? ""
                         : fmt::format("Error: the canary {} {} was not caught as {}.",
                                       canary.problem, name, kind);
  }
  if (canary.caught) {
    return fmt::format("{} {} as {}, on {}",
                       canary.role == Role::other ? "Also ran and failed:" : "Caught", name, kind,
                       name_of_input(canary.input, 60));
  }
  const std::string cases = canary.cases == 0 ? "every case" : count_of(canary.cases, "case");
  if (canary.role == Role::other) return fmt::format("Also ran: {}, which passed {}.", name, cases);
  if (canary.role == Role::slow && canary.expected != Kind::time_limit) {
    return fmt::format(
        "Not caught: {} is listed as slow, but failed only as {}, on {}. If that is meant, list it "
        "under `wrong`.",
        name, kind, name_of_input(canary.input, 60));
  }
  if (canary.role == Role::slow) {
    return fmt::format(
        "Not caught: {} is listed as slow, but kept to the time limit on {}, taking at most {}. "
        "Add a larger test, lower time_limit, or give the run more --time.",
        name, cases, describe_seconds(canary.slowest_seconds));
  }
  return fmt::format(
      "Not caught: {} is listed as wrong, but passed {}. Add a test that it fails, widen the "
      "inputs, or give the run more --time.",
      name, cases);
}

void add_canaries(const Report& report, Names& lines) {
  std::size_t caught = 0;
  std::size_t demanded = 0;
  for (const CanaryResult& canary : report.canaries) {
    if (const std::string line = describe_canary(canary); !line.empty()) lines.push_back(line);
    if (canary.role == Role::other) continue;
    ++demanded;
    caught += canary.caught ? 1 : 0;
  }
  if (demanded == 0) return;
  lines.push_back(
      fmt::format("{}: {} of {} caught.",
                  report.canaries.front().role == Role::canary ? "Canaries" : "Wrong solutions",
                  caught, demanded));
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

std::string inputs_covered(const Report& report, std::span<const Row> rows) {
  std::uint64_t cases = 0;
  std::uint64_t bytes = 0;
  std::uint64_t size = 0;
  std::uint64_t small_cases = 0;
  for (const Row& row : rows) {
    if (row.all_inputs && is_exhaustive(report, row)) return "every legal input";
    cases += row.tally.cases;
    bytes = std::max(bytes, row.tally.largest_input_bytes);
    size = std::max(size, is_exhaustive(report, row) ? row.small_max : row.covered_max);
    if (row.small_max > 0) small_cases = row.tally.cases;
  }
  if (size == 0) return count_of(cases, "input") + " of up to " + describe_bytes(bytes);
  std::string every = "every input up to size " + grouped(size);
  if (cases == small_cases) return every;
  return fmt::format("{}, and {} more of up to {}", every, grouped(cases - small_cases),
                     describe_bytes(bytes));
}

std::string answers_covered(const Report& report, std::span<const Row> rows) {
  if (report.unchecked)
    return "With no reference and no checker, only crashes and limits were checked.";
  std::uint64_t unanswered = 0;
  std::uint64_t bytes = 0;
  for (const Row& row : rows) {
    unanswered += row.tally.unanswered;
    bytes = std::max(bytes, row.tally.largest_answered_bytes);
  }
  if (unanswered == 0) return "Every answer was checked.";
  if (std::ranges::any_of(rows,
                          [](auto& row) { return row.tally.notes.contains(no_reference_topic); }))
    return "Only the limits were checked on " + count_of(unanswered, "input") + " with no answer.";
  return fmt::format(
      "The reference answered inputs of up to {}; it was too slow for {}, where no answer was "
      "compared.",
      describe_bytes(bytes), grouped(unanswered));
}

Names remarks_of(const Report& report) {
  Names lines;
  add_case_notes(report, lines);
  for (const std::string& note : report.notes) lines.push_back("Note: " + note + ".");
  if (report.builds.size() > 1) {
    lines.push_back("Note: the cases ran on different builds: " + joined(report.builds) + ".");
  }
  if (!report.stopped_by.empty()) lines.push_back("Stopped: " + report.stopped_by + ".");
  for (const std::uint64_t part : report.shards.missing) {
    lines.push_back(fmt::format("Missing: shard {}/{}.", part, report.shards.count));
  }
  for (const std::string& fault : report.faults) lines.push_back("Error: " + fault);
  for (std::string& line : lines) line = printable(line);
  return lines;
}

Names summary_of(const Report& report) {
  Names lines;
  for (const Row& row : report.rows) {
    if (!report.many_programs) add_worst_case(report, row, lines);
    add_row_notes(report, row, lines);
  }
  if (report.command != Command::hunt) add_coverage(report, lines);
  add_resources(report, lines);
  if (has_stopped_early(report) && !report.many_programs) {
    lines.push_back(
        fmt::format("Note: the run stopped early, since failures piled up{}.",
                    status_of(report) == Status::incomplete ? "; shard 1 reports them" : ""));
  }
  std::ranges::move(remarks_of(report), std::back_inserter(lines));
  add_canaries(report, lines);
  lines.push_back(describe_run(report));
  for (std::string& line : lines) line = printable(line);
  return lines;
}

}  // namespace stepcheck
