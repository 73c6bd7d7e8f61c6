#include "exhaustive/report/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "exhaustive/report/standing.hpp"
#include "exhaustive/system/names.hpp"
#include "properties/core/printable.hpp"

namespace stepcheck {
namespace {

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
  if (others == 0) return cases + ", with other inputs untried";
  return fmt::format("{}, {} of them in domains that ran in full", cases, grouped(exhaustive));
}

std::string describe_findings(const Report& report) {
  if (report.many_programs) {
    std::map<Status, std::uint64_t> counts;
    const auto standings = standings_of(report);
    for (const Standing& standing : standings) ++counts[standing.status];
    const std::uint64_t rest = counts[Status::error] + counts[Status::incomplete];
    return fmt::format("{}: {} passed, {} failed{}.", count_of(standings.size(), "program"),
                       counts[Status::pass], counts[Status::fail],
                       rest == 0 ? "" : fmt::format(", {} not judged in full", rest));
  }
  std::uint64_t failures = 0;
  for (const Row& row : report.rows) failures += row.tally.failures();
  return fmt::format("{} in {}.", failures == 0 ? "no failure" : count_of(failures, "failure"),
                     describe_coverage(report));
}

// For a pass.
std::string describe_doubt(const Report& report) {
  const Row* closest = nullptr;
  for (const Row& row : report.rows) {
    if (!is_search(report, row) || row.tally.cases == 0 || worst_limit(row) == no_limit) continue;
    if (closest == nullptr || row.tally.is_worse_than(closest->tally)) closest = &row;
  }
  if (closest != nullptr) {
    return fmt::format(" This is no proof: a search reached {} of the {} allowed.",
                       grouped(closest->tally.worst.steps),
                       count_of(worst_limit(*closest), closest->job.step_name));
  }
  return report.command == Command::judge && !ran_every_input(report) ? " This is no proof." : "";
}

}  // namespace

bool is_search(const Report& report, const Row& row) {
  return row.search ||
         (report.command == Command::hunt && report.rows.size() == 1 && !row.job.domain_size);
}

std::uint64_t worst_limit(const Row& row) {
  return row.tally.worst.limit == 0 ? row.job.limit : row.tally.worst.limit;
}

bool is_only_a_compile_error(const Report& report) {
  return !report.many_programs && report.rows.size() == 1 &&
         report.rows[0].tally.failure_kinds.contains(Kind::compile_error);
}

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

std::string headline_of(const Report& report) {
  const std::string found = describe_findings(report);
  switch (status_of(report)) {
    case Status::pass:
      if (std::ranges::all_of(report.rows, [](const Row& row) { return row.tally.cases == 0; })) {
        return "NOTHING TO DO: the other shards have all the cases.";
      }
      return (is_search(report, report.rows.front()) ? "NOTHING FOUND: " : "PASS: ") + found +
             describe_doubt(report);
    case Status::fail:
      if (is_only_a_compile_error(report)) return "FAIL: the program does not compile.";
      if (!is_finished(report)) return "FAIL: " + found + " The run is unfinished.";
      return "FAIL: " + found +
             (has_stopped_early(report) && !report.many_programs ? " The run stopped early." : "");
    case Status::incomplete:
      return "UNFINISHED: " + found + " Not all that was asked for ran.";
    case Status::error:
      break;
  }
  return "ERROR: the machine, the harness or the problem's files are at fault. The run saw " +
         found;
}

std::string title_of(const Row& row, const Counterexample& example) {
  if (example.kind != Kind::compile_error)
    return fmt::format("{}: {}", title_of(row.job), name_of(example.kind));
  return printable(
      fmt::format("{} {}: {}", row.job.problem, row.job.solver, name_of(example.kind)));
}

std::vector<std::pair<const Row*, const Counterexample*>> failures_shown(const Report& report) {
  std::vector<std::pair<const Row*, const Counterexample*>> shown;
  for (const Standing& standing : standings_of(report)) {
    for (const Row& row : standing.rows) {
      for (const Counterexample& example : row.counterexamples) {
        if (!report.many_programs || &example == standing.example)
          shown.emplace_back(&row, &example);
      }
    }
  }
  return shown;
}

std::vector<std::pair<std::string, std::string>> facts_of(const Report& report, const Row& row,
                                                          const Counterexample& example) {
  std::vector<std::pair<std::string, std::string>> facts{{"input", one_line(example.shrunk_input)},
                                                         {"why", example.shrunk_message}};
  for (const std::string& hint : example.hints) facts.emplace_back("hint", hint);
  if (!example.file.empty()) facts.emplace_back("file", example.file);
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
  if (example.kind == Kind::compile_error) {
    std::erase_if(facts,
                  [](const auto& fact) { return fact.first != "why" && fact.first != "hint"; });
  }
  for (auto& [label, text] : facts) text = printable(text);
  return facts;
}

}  // namespace stepcheck
