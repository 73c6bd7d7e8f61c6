#include "exhaustive/replay/narration.hpp"

#include <fmt/core.h>

#include "exhaustive/replay/excerpts.hpp"
#include "exhaustive/report/text.hpp"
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

}  // namespace

std::string narrate(const Subject& subject, const std::string& input, const Trial& trial,
                    bool all_moves) {
  const Description& problem = subject.problem().description();
  std::string text = fmt::format("{} {} on the input {}\n\n", problem.name,
                                 printable(subject.traits().info.name), one_line(input));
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
    return text + fmt::format("FAIL {}: {}\n", name_of(trial.verdict.kind),
                              printable(trial.verdict.message));
  }
  return text + fmt::format("PASS: {}{}; the limit is {}.\n",
                            count_of(trial.verdict.steps, problem.limit.noun),
                            trial.outcome.claim == Claim::shortest ? ", the fewest possible" : "",
                            grouped(trial.verdict.limit));
}

}  // namespace stepcheck
