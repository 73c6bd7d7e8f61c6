#include "exhaustive/report/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "exhaustive/system/names.hpp"
#include "properties/core/printable.hpp"

namespace stepcheck {
namespace {

// Older reports do not mark it.
bool is_search(const Report& report, const Row& row) {
  return row.search ||
         (report.command == Command::hunt && report.rows.size() == 1 && !row.job.domain_size);
}

std::uint64_t worst_limit(const Row& row) {
  return row.tally.worst.limit == 0 ? row.job.limit : row.tally.worst.limit;
}

std::string verdict_of(const Report& report, const Row& row) {
  if (row.tally.failures() > 0) return "FAIL " + grouped(row.tally.failures());
  if (!is_finished(report, row)) return "unfinished";
  if (row.tally.cases == 0) return "not run";
  return is_search(report, row) ? "none found" : "pass";
}

// For each solver in the report.
bool ran_every_input(const Report& report) {
  std::map<std::pair<std::string, std::string>, bool> solvers;
  for (const Row& row : report.rows) {
    solvers[{row.job.problem, row.job.solver}] |= is_complete(report, row);
  }
  return std::ranges::all_of(solvers, [](const auto& solver) { return solver.second; });
}

std::string describe_coverage(const Report& report) {
  std::uint64_t exhaustive = 0;
  std::uint64_t others = 0;
  for (const Row& row : report.rows) {
    (is_exhaustive(report, row) ? exhaustive : others) += row.tally.cases;
  }
  const std::string cases = count_of(exhaustive + others, "case");
  if (ran_every_input(report)) return cases + ", which cover every legal input";
  if (exhaustive == 0) return others == 0 ? cases : cases + ", no domain in full";
  if (others == 0) return cases + ", which leave other inputs untried";
  return fmt::format("{}, {} of them in domains that ran in full", cases, grouped(exhaustive));
}

void add_usage(const Report& report, std::vector<std::string>& lines) {
  const auto most = [&](auto Usage::*measure) {
    return std::ranges::max_element(report.rows, {}, [&](const Row& row) {
      return row.tally.usage ? std::optional{(*row.tally.usage).*measure} : std::nullopt;
    });
  };
  const auto slowest = most(&Usage::slowest_seconds);
  if (!slowest->tally.usage) return;
  lines.push_back(
      fmt::format("Slowest case: {} of CPU time, on {}. Peak memory: {}.",
                  describe_seconds(slowest->tally.usage->slowest_seconds),
                  printable_start(one_line(slowest->slowest_input), 40),
                  describe_bytes(most(&Usage::peak_memory_bytes)->tally.usage->peak_memory_bytes)));
}

void add_row_notes(const Report& report, const Row& row, std::vector<std::string>& lines) {
  const RowJob& job = row.job;
  if (row.best_plan) {
    lines.push_back(
        fmt::format("Most {}s: {}; the limit is {}, and the best {} on that input is {}.",
                    job.step_name, grouped(row.tally.worst.steps), grouped(worst_limit(row)),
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
                                count_of(row.tally.worst.steps, job.step_name), row.worst_replay));
  }
  if (job.prefix_only && !is_exhaustive(report, row)) {
    add_once(lines,
             fmt::format("Note: {} {} is slow, so it took only a prefix; --solver {} runs it "
                         "in full.",
                         job.problem, job.solver, job.solver));
  }
  if (row.tally.retries > 0) {
    lines.push_back(fmt::format("Note: {} of {} timed out at the first start, and ran again.",
                                count_of(row.tally.retries, "case"), title_of(job)));
  }
}

void add_canaries(const Report& report, std::vector<std::string>& lines) {
  std::size_t caught = 0;
  for (const CanaryResult& canary : report.canaries) {
    caught += canary.caught ? 1 : 0;
    if (canary.caught) continue;
    lines.push_back(fmt::format("Error: the canary {} {} was not caught as {}.", canary.problem,
                                canary.solver, name_of(canary.expected)));
  }
  if (report.canaries.empty()) return;
  lines.push_back(fmt::format("Canaries: {} of {} caught.", caught, report.canaries.size()));
}

// For a pass.
std::string describe_doubt(const Report& report) {
  for (const Row& row : report.rows) {
    if (!is_search(report, row) || row.tally.cases == 0) continue;
    return fmt::format(" This is no proof: a search reached {} of the {} allowed.",
                       grouped(row.tally.worst.steps),
                       count_of(worst_limit(row), row.job.step_name));
  }
  return report.command == Command::judge && !ran_every_input(report) ? " This is no proof." : "";
}

std::string describe_run(const Report& report) {
  std::vector<std::string> parts{fmt::format("Seed {}", report.seed)};
  if (report.shards.count > 1) {
    parts.push_back(
        fmt::format("shard {} of {}", fmt::join(report.shards.parts, ", "), report.shards.count));
  }
  parts.push_back(count_of(report.threads, "thread"));
  if (!report.vector.targets.empty()) {
    parts.push_back(fmt::format("{} ({} also run without vectors)", joined(report.vector.targets),
                                count_of(report.vector.cases_compared, "case")));
  }
  parts.push_back(describe_seconds(report.seconds));
  return joined(parts, "; ") + ".";
}

}  // namespace

std::string title_of(const RowJob& job) {
  return printable(fmt::format("{} {} on {}", job.problem, job.solver, job.domain));
}

std::string coverage_of(const Report& report, const Row& row) {
  if (is_exhaustive(report, row)) return "exhaustive";
  if (row.ending == Ending::skipped) return "skipped";
  if (row.ending == Ending::stopped_early) return "stopped early";
  if (is_search(report, row)) return "searched";
  if (row.job.prefix_only) return "prefix only";
  if (!row.job.domain_size) return "sampled";
  return report.shards.parts.size() < report.shards.count ? "shard" : "partial";
}

Table table_of(const Report& report) {
  Table table{.columns = {{"problem"},
                          {"solver"},
                          {"domain"},
                          {"cases", true},
                          {"coverage"},
                          {"most / limit", true},
                          {"worst input"},
                          {"verdict"}}};
  for (const Row& row : report.rows) {
    const std::string most = row.tally.cases == 0 ? "-" : grouped(row.tally.worst.steps);
    table.rows.push_back({printable(row.job.problem), printable_start(row.job.solver, 48),
                          printable(row.job.domain), grouped(row.tally.cases),
                          coverage_of(report, row), most + " / " + grouped(worst_limit(row)),
                          printable_start(one_line(row.worst_input), 32), verdict_of(report, row)});
  }
  return table;
}

std::string headline_of(const Report& report) {
  std::uint64_t failures = 0;
  for (const Row& row : report.rows) failures += row.tally.failures();
  const std::string found =
      fmt::format("{} in {}.", failures == 0 ? "no failure" : count_of(failures, "failure"),
                  describe_coverage(report));
  switch (status_of(report)) {
    case Status::pass:
      if (std::ranges::all_of(report.rows, [](const Row& row) { return row.tally.cases == 0; })) {
        return "NOTHING TO DO: the other shards have all the cases.";
      }
      return (is_search(report, report.rows.front()) ? "NOTHING FOUND: " : "PASS: ") + found +
             describe_doubt(report);
    case Status::fail:
      if (!is_finished(report)) return "FAIL: " + found + " The run is unfinished.";
      return "FAIL: " + found + (has_stopped_early(report) ? " The run stopped early." : "");
    case Status::incomplete:
      return "UNFINISHED: " + found + " Not all that was asked for ran.";
    case Status::error:
      break;
  }
  return "ERROR: the machine or the harness is at fault. The run saw " + found;
}

std::vector<std::string> summary_of(const Report& report) {
  std::vector<std::string> lines;
  std::set<std::string> topics;
  for (const Row& row : report.rows) {
    add_row_notes(report, row, lines);
    for (const auto& [topic, text] : row.tally.notes) {
      if (topics.insert(topic).second) lines.push_back("Note: " + text + ".");
    }
  }
  add_usage(report, lines);
  if (has_stopped_early(report)) {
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

std::string title_of(const Row& row, const Counterexample& example) {
  return fmt::format("{}: {}", title_of(row.job), name_of(example.kind));
}

std::vector<std::pair<std::string, std::string>> facts_of(const Report& report, const Row& row,
                                                          const Counterexample& example) {
  std::vector<std::pair<std::string, std::string>> facts{{"input", one_line(example.shrunk_input)},
                                                         {"why", example.shrunk_message}};
  for (const std::string& hint : example.hints) facts.emplace_back("hint", hint);
  if (example.shrunk_input != example.input)
    facts.emplace_back("shrunk from", one_line(example.input));
  if (!example.replay_by_index.empty()) {
    facts.emplace_back(
        "first at",
        fmt::format("--domain {} --seed {} --index {}; {} in all", row.job.domain, report.seed,
                    example.index,
                    count_of(row.tally.failure_kinds.at(example.kind).count, "such case")));
  }
  if (!example.reproducible) {
    facts.emplace_back("beware", "not reproducible: another run of this input went differently");
  }
  for (auto& [label, text] : facts) text = printable(text);
  return facts;
}

}  // namespace stepcheck
