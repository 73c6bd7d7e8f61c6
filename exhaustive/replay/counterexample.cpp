#include "exhaustive/replay/counterexample.hpp"

#include <algorithm>

#include "exhaustive/replay/narration.hpp"
#include "exhaustive/subject/replay_line.hpp"

namespace stepcheck {
namespace {

// Fills in the evidence if there is none.
bool happens_again(const Subject& subject, const Counterexample& example,
                   std::optional<Trial>& evidence) {
  const int reruns = is_costly_to_repeat(example.kind) ? 1 : 3;
  for (int rerun = 0; rerun < reruns; ++rerun) {
    Trial trial = subject.attempt(example.input, {});
    if (trial.verdict.kind != example.kind) return false;
    if (!evidence) evidence = trial;
    // How much a program has printed when it is stopped is a matter of timing.
    if (!ended_properly(example.kind)) continue;
    if (trial.outcome != evidence->outcome) return false;
    // A checkpoint keeps only the start of a long output.
    if (trial.output.starts_with(evidence->output)) evidence->output = std::move(trial.output);
  }
  return true;
}

void keep_files(Counterexample& example, const std::string& stem, const std::string& input,
                const Trial& trial) {
  example.files[stem + ".in"] = input;
  example.files[stem + ".out"] = trial.output;
  example.files[stem + ".err"] = trial.errors;
}

void explain_moves(const Problem& problem, const Trial& trial, Counterexample& example) {
  std::optional<Explanation> explanation;
  try {
    explanation = problem.explain(example.shrunk_input, trial);
  } catch (const BadText&) {
    return;  // What a checkpoint has left of an output may be no plan.
  }
  if (!explanation) return;
  const auto& moves = explanation->lines;
  example.last_moves.assign(moves.end() - std::min(4L, std::ssize(moves)), moves.end());
  example.figure = explanation->figure;
}

}  // namespace

void investigate(const Subject& subject, std::optional<Trial> evidence, const ShrinkBudget& budget,
                 Counterexample& example, Names& notes) {
  const Trial unknown = failed_trial(example.kind, "no details were kept");
  example.shrunk_input = example.input;
  example.examined = false;
  std::optional<Trial> shrunk;
  try {
    example.reproducible = happens_again(subject, example, evidence);
    example.examined = true;
    if (example.reproducible)
      shrink(subject, budget, example.shrunk_input, shrunk.emplace(*evidence), notes);
    if (evidence) example.hints = subject.hints(example.shrunk_input, shrunk ? *shrunk : *evidence);
  } catch (const std::exception& error) {
    add_once(notes, std::string{"failures were not examined in full: "} + error.what());
  }
  const Trial& first = evidence ? *evidence : unknown;
  const Trial& last = shrunk ? *shrunk : first;
  keep_files(example, "", example.input, first);
  if (example.shrunk_input != example.input) {
    keep_files(example, ".shrunk", example.shrunk_input, last);
    example.replay = replay_line(subject, example.shrunk_input);
  }
  example.message = first.verdict.message;
  example.shrunk_message = last.verdict.message;
  example.output_start = start_of_output(last.output);
  example.errors_end = excerpt_of_errors(last);
  explain_moves(subject.problem(), last, example);
  example.input = excerpt_of_input(example.input);
  example.shrunk_input = excerpt_of_input(example.shrunk_input);
}

}  // namespace stepcheck
