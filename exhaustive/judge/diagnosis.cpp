#include "exhaustive/judge/diagnosis.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "exhaustive/language/sanitizers.hpp"
#include "exhaustive/process/trouble.hpp"
#include "exhaustive/system/phrases.hpp"
#include "exhaustive/system/signals.hpp"
#include "properties/core/printable.hpp"

namespace stepcheck {
namespace {

std::optional<Trial> broken_limit(const Run& run) {
  const Limits& limits = run.limits;
  const std::string time = describe_seconds(limits.cpu_seconds);
  switch (run.stop) {
    case Stop::memory:
      return failed_trial(Kind::memory_limit,
                          "the program used more than " + describe_bytes(limits.memory_bytes));
    case Stop::output:
      return failed_trial(
          Kind::output_limit,
          fmt::format("the program printed more than {}, or wrote {} to another file",
                      describe_bytes(text_bytes_max), describe_bytes(limits.file_bytes)));
    case Stop::printing_on:
      return failed_trial(
          Kind::output_limit,
          "the program printed far more than an answer, and was still printing after " + time);
    case Stop::cpu_time:
      return failed_trial(Kind::time_limit, "the program took more than " + time + " of CPU time");
    case Stop::sleeping:
      return failed_trial(Kind::time_limit, "the program slept or waited for more than " + time);
    case Stop::wall_time:
    case Stop::none:
      break;
  }
  return std::nullopt;
}

// What a crash has left may be more than a user's checker was written for.
Trial check_output(const Problem& problem, const std::string& input, const Run& run,
                   Layout layout) {
  try {
    return problem.check(input, run.output, layout);
  } catch (const BrokenRules&) {
    if (run.status == 0) throw;
    return failed_trial(Kind::runtime_error, "");
  }
}

Trial judge_run(const Problem& problem, const std::string& input, const Run& run, Layout layout) {
  const auto finding = ran_out_of_memory(run) ? std::nullopt : sanitizer_finding(run);
  if (finding) return failed_trial(Kind::runtime_error, "a sanitizer found " + *finding);
  if (auto trial = broken_limit(run)) return *trial;
  Trial trial = check_output(problem, input, run, layout);
  const bool is_right = trial.verdict.passed();
  // A judge takes a right answer and exit code 0, whatever became of a thread.
  if (run.status != 0 || (!is_right && lost_a_thread(run))) {
    if (ran_out_of_memory(run)) {
      return failed_trial(Kind::memory_limit, "the program ran out of memory; the limit is " +
                                                  describe_bytes(run.limits.memory_bytes));
    }
    return failed_trial(Kind::runtime_error,
                        run.status == 0 ? "a thread of the program died of an uncaught exception"
                                        : "the program " + describe_ending(run.status) +
                                              (is_right ? ", though its answer was right" : ""));
  }
  if (run.output.empty()) {
    const std::string_view file = run.left_file.data();
    trial.verdict.message = fmt::format(
        "the program printed nothing{}; hint: read standard input and answer on standard output",
        file.empty() ? "" : fmt::format(", but wrote the file '{}'", printable(file)));
  }
  return trial;
}

}  // namespace

Trial diagnose(const Problem& problem, const std::string& input, Run run, Layout layout) {
  Trial trial = judge_run(problem, input, run, layout);
  if (!ended_properly(trial.verdict.kind)) problem.demand_solvable(input);
  trial.output = std::move(run.output);
  trial.errors = std::move(run.errors);
  trial.cpu_seconds = run.cpu_seconds;
  trial.memory_bytes = run.memory_bytes;
  return trial;
}

}  // namespace stepcheck
