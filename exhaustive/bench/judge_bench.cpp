// `judge` with its limits enforced, beside the loop that people write in bash. Neither side's
// compile time is counted.
#include <fmt/core.h>

#include <cstdlib>

#include "exhaustive/judge/program.hpp"
#include "exhaustive/replay/replay_line.hpp"
#include "exhaustive/subject/lookup.hpp"
#include "exhaustive/sweep/engine.hpp"
#include "exhaustive/sweep/selection.hpp"
#include "exhaustive/sweep/sweep.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/scratch_folder.hpp"
#include "properties/core/bench/baseline.hpp"
#include "properties/core/bench/ratio.hpp"

namespace stepcheck {
namespace {

void judge_vs_bash_loop(benchmark::State& state) {
  constexpr std::uint64_t loop_cases = 300;
  const Baseline against = baseline();
  const Problem& problem = problem_named(against.problem);
  const int threads = default_thread_count();
  const Task task = task_for(
      prepare_program(problem, locate_program({.file = against.program_source}), threads).subject,
      domain_named(problem, against.domain), {.samples = 4'000});
  const ScratchFolder folder;
  for (std::uint64_t index = 0; index < loop_cases; ++index) {
    create_file(fmt::format("{}/{}.in", folder.path(), index),
                problem.input_at(task.source, index));
  }
  const std::string loop = fmt::format(
      "cd {} && for input in *.in; do {} < $input > output && {} $input output || exit 1; done",
      shell_quote(folder.path()), shell_quote(against.program), shell_quote(against.checker));
  const auto judging = [&] {
    const Report report = run_sweep({&task, 1}, {.threads = threads, .show_progress = false});
    if (status_of(report) != Status::pass) state.SkipWithError("the program did not pass");
    return static_cast<double>(report.rows[0].tally.cases);
  };
  compare_speed(state, judging, [&] {
    if (std::system(("bash -c " + shell_quote(loop)).c_str()) != 0)
      state.SkipWithError("the loop failed");
    return static_cast<double>(loop_cases);
  });
}
BENCHMARK(judge_vs_bash_loop)->Iterations(7)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace stepcheck
