#include "exhaustive/replay/counterexample.hpp"

#include <algorithm>

#include "exhaustive/replay/excerpts.hpp"
#include "exhaustive/replay/replay_line.hpp"
#include "exhaustive/replay/shrink.hpp"
#include "exhaustive/system/errors.hpp"

namespace stepcheck {
namespace {

bool went_alike(const Trial& one, const Trial& other) {
  // How much a program has printed when it is stopped is a matter of timing.
  const bool stopped = !ended_properly(one.verdict.kind);
  return one.verdict.kind == other.verdict.kind && (stopped || one.outcome == other.outcome);
}

// Fills in the sighting's attempt if it has none. An interrupt leaves the benefit of the doubt.
bool happens_again(const Subject& subject, Sighting& sighting) {
  // A time-out has been run again already.
  if (sighting.attempt && sighting.kind == Kind::time_limit) return true;
  constexpr int reruns = 3;
  try {
    for (int rerun = 0; rerun < reruns; ++rerun) {
      Attempt attempt = subject.attempt(sighting.input);
      if (attempt.trial.verdict.kind != sighting.kind) return false;
      if (!sighting.attempt) {
        sighting.attempt = std::move(attempt);
      } else if (!went_alike(sighting.attempt->trial, attempt.trial)) {
        return false;
      }
      if (is_costly_to_repeat(sighting.kind)) break;
    }
  } catch (const Interrupted&) {
    return true;
  }
  return true;
}

void keep_files(Counterexample& example, const std::string& stem, const FailingCase& failing) {
  example.files[stem + ".in"] = failing.input;
  example.files[stem + ".out"] = failing.attempt.trial.output;
  example.files[stem + ".err"] = failing.attempt.errors;
}

}  // namespace

Counterexample investigate(const std::string& called_as, const Subject& subject,
                           Sighting sighting) {
  Counterexample example{.kind = sighting.kind, .index = sighting.index, .input = sighting.input};
  example.reproducible = happens_again(subject, sighting);
  const bool has_evidence = sighting.attempt.has_value();
  FailingCase failing{
      sighting.input,
      sighting.attempt.value_or(Attempt{failed_trial(sighting.kind, "no details were kept")})};
  example.message = failing.attempt.trial.verdict.message;
  keep_files(example, "", failing);
  if (example.reproducible) failing = shrink(subject, std::move(failing));
  if (failing.input != example.input) keep_files(example, ".shrunk", failing);

  const Trial& trial = failing.attempt.trial;
  example.shrunk_input = failing.input;
  example.shrunk_message = trial.verdict.message;
  example.replay = replay_line(called_as, subject, failing.input);
  example.output_start = start_of_output(trial.output);
  example.errors_end = excerpt_of_errors(failing.attempt);
  if (!has_evidence) return example;
  if (const auto explanation = subject.problem().explain(failing.input, trial)) {
    constexpr std::ptrdiff_t moves_shown = 4;
    const auto& moves = explanation->lines;
    example.last_moves.assign(moves.end() - std::min(moves_shown, std::ssize(moves)), moves.end());
    example.figure = explanation->figure;
  }
  return example;
}

}  // namespace stepcheck
