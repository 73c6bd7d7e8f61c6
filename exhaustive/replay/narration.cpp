#include "exhaustive/replay/narration.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "exhaustive/report/formats.hpp"
#include "exhaustive/system/phrases.hpp"
#include "properties/core/printable.hpp"

namespace stepcheck {
namespace {

std::string list_moves(std::vector<std::string> moves, bool all_moves) {
  constexpr std::size_t moves_max = 1'200;
  constexpr std::ptrdiff_t kept_at_each_end = 100;
  if (!all_moves && moves.size() > moves_max) {
    const std::size_t count = moves.size();
    const auto gap = moves.erase(moves.begin() + kept_at_each_end, moves.end() - kept_at_each_end);
    moves.insert(gap,
                 fmt::format("... {} more; --all-moves shows them", grouped(count - moves.size())));
  }
  return "  " + joined(moves, "\n  ") + "\n";
}

constexpr std::size_t bytes_max = 4'000;

enum class Keep : std::uint8_t { start, end };

std::string excerpt(std::string_view text, Keep keep, std::size_t lines_max) {
  const std::size_t bytes_cut = text.size() - std::min(text.size(), bytes_max);
  auto lines = lines_of(text.substr(keep == Keep::start ? 0 : bytes_cut, bytes_max));
  const bool cut = bytes_cut > 0 || lines.size() > lines_max;
  if (keep == Keep::end) std::ranges::reverse(lines);
  lines.resize(std::min(lines.size(), lines_max));
  if (cut) lines.emplace_back("...");
  if (keep == Keep::end) std::ranges::reverse(lines);
  std::string kept;
  for (std::string& line : lines) {
    if (line.ends_with('\r')) line.pop_back();
    std::ranges::replace(line, '\t', ' ');
    kept += printable_start(line, 300) + "\n";
  }
  return kept;
}

}  // namespace

std::string narrate(const Subject& subject, const std::string& input, const Trial& trial,
                    bool all_moves) {
  const Description& problem = subject.problem().description();
  std::string text = trial.verdict.kind == Kind::compile_error
                         ? ""
                         : fmt::format("{} {} on the input {}\n\n", problem.name,
                                       printable(subject.traits().info.name),
                                       printable(one_line(excerpt_of_input(input))));
  if (const auto explanation = subject.problem().explain(input, trial)) {
    text += list_moves(explanation->lines, all_moves) + draw_board(explanation->figure);
  } else {
    text += quote_block("output", start_of_output(trial.output));
  }
  text += quote_block("standard error", excerpt_of_errors(trial)) + "\n";
  for (const auto& [topic, note] : trial.notes) text += "Note: " + printable(note) + ".\n";
  if (trial.retried) text += "Note: the first start ran out of time, and this is the second.\n";
  if (trial.paths_disagree) {
    return text + "ERROR: the harness is at fault: the vector and scalar paths disagree here.\n";
  }
  if (!trial.verdict.passed()) {
    for (const std::string& hint : subject.hints(input, trial))
      text += "Hint: " + printable(hint) + "\n";
    return text + fmt::format("FAIL {}: {}\n", name_of(trial.verdict.kind),
                              printable(trial.verdict.message));
  }
  if (problem.limit.noun.empty()) return text + "PASS.\n";
  return text + fmt::format("PASS: {}{}{}.\n", count_of(trial.verdict.steps, problem.limit.noun),
                            trial.outcome.claim == Claim::shortest ? ", the fewest possible" : "",
                            trial.verdict.limit == no_limit
                                ? ""
                                : "; the limit is " + grouped(trial.verdict.limit));
}

std::string start_of_output(std::string_view output) { return excerpt(output, Keep::start, 6); }

std::string excerpt_of_errors(const Trial& trial) {
  const std::string_view errors = trial.errors;
  if (trial.verdict.kind == Kind::compile_error) return excerpt(errors, Keep::start, 25);
  // A sanitizer's report begins with what matters, and ends with a legend.
  const std::size_t finding =
      std::min(errors.find("ERROR: AddressSanitizer"), errors.find(": runtime error: "));
  if (finding == std::string_view::npos) return excerpt(errors, Keep::end, 12);
  const std::string_view report = errors.substr(errors.rfind('\n', finding) + 1);
  return excerpt(report.substr(0, report.find("Shadow bytes")), Keep::start, 12);
}

}  // namespace stepcheck
