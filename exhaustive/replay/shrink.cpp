#include "exhaustive/replay/shrink.hpp"

#include <set>

#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/signals.hpp"

namespace stepcheck {
namespace {

// Tries each way to shrink once, going on from every success. Returns whether there was one.
bool shrink_once(const Subject& subject, FailingCase& failing, std::set<std::string>& tried) {
  const Kind kind = failing.attempt.trial.verdict.kind;
  bool shrank = false;
  auto simpler = subject.problem().simpler_inputs(failing.input);
  for (std::size_t way = 0; way < simpler.size(); ++way) {
    if (tried.size() >= subject.shrink_budget(kind) || interrupted()) return false;
    const std::optional<std::string> input = simpler[way];
    if (!input || !tried.insert(*input).second) continue;
    Attempt attempt = subject.attempt(*input);
    if (attempt.trial.verdict.kind != kind) continue;
    failing = {*input, std::move(attempt)};
    simpler = subject.problem().simpler_inputs(failing.input);
    shrank = true;
  }
  return shrank;
}

}  // namespace

FailingCase shrink(const Subject& subject, FailingCase failing) {
  std::set<std::string> tried;
  try {
    while (shrink_once(subject, failing, tried)) {
    }
  } catch (const Interrupted&) {
    return failing;
  }
  return failing;
}

}  // namespace stepcheck
