// `judge` with its limits enforced, beside the loop that people write in bash and beside bare
// process starts. No compile time is counted.
#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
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

struct Contestant {
  Task task;
  Words command;
};

Contestant built_contestant() {
  const Baseline against = baseline();
  const Problem& problem = problem_named(against.problem);
  const Program program = prepare_program(problem, locate_program({.file = against.program_source}),
                                          default_thread_count());
  return {task_for(program.subject, domain_named(problem, against.domain), {.samples = 4'000}),
          program.command.value()};
}

Work judging(benchmark::State& state, const Task& task) {
  return [&] {
    const Report report =
        run_sweep({&task, 1}, {.threads = default_thread_count(), .show_progress = false});
    if (status_of(report) != Status::pass) state.SkipWithError("the program did not pass");
    return static_cast<double>(report.rows[0].tally.cases);
  };
}

void judge_vs_bash_loop(benchmark::State& state) {
  constexpr std::uint64_t loop_cases = 300;
  const Baseline against = baseline();
  const Task task = built_contestant().task;
  const ScratchFolder folder;
  for (std::uint64_t index = 0; index < loop_cases; ++index) {
    create_file(fmt::format("{}/{}.in", folder.path(), index),
                task.subject->problem().input_at(task.source, index));
  }
  const std::string loop = fmt::format(
      "cd {} && for input in *.in; do {} < $input > output && {} $input output || exit 1; done",
      shell_quote(folder.path()), shell_quote(against.program), shell_quote(against.checker));
  compare_speed(state, judging(state, task), [&] {
    if (std::system(("bash -c " + shell_quote(loop)).c_str()) != 0)
      state.SkipWithError("the loop failed");
    return static_cast<double>(loop_cases);
  });
}
BENCHMARK(judge_vs_bash_loop)->Iterations(7)->Unit(benchmark::kSecond);

// Returns whether it exited with 0.
bool start_and_wait(std::string program, const std::string& input_path) {
  posix_spawn_file_actions_t streams{};
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, input_path.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  const std::array<char*, 2> words{program.data(), nullptr};
  pid_t child = 0;
  int status = posix_spawn(&child, words[0], &streams, nullptr, words.data(), environ);
  if (status == 0) waitpid(child, &status, 0);
  posix_spawn_file_actions_destroy(&streams);
  return status == 0;
}

// The limit for a process a case: the same build on as many threads, with nothing checked.
void judge_vs_bare_starts(benchmark::State& state) {
  constexpr int starts = 4'000;
  const Contestant contestant = built_contestant();
  const ScratchFolder folder;
  const std::string input_path = folder.path() + "/input";
  create_file(input_path, contestant.task.subject->problem().input_at(contestant.task.source, 0));
  compare_speed(state, judging(state, contestant.task), [&] {
    int failures = 0;
#pragma omp parallel for schedule(dynamic) reduction(+ : failures)
    for (int start = 0; start < starts; ++start) {
      failures += start_and_wait(contestant.command.front(), input_path) ? 0 : 1;
    }
    if (failures != 0) state.SkipWithError("the program failed");
    return static_cast<double>(starts);
  });
}
BENCHMARK(judge_vs_bare_starts)->Iterations(7)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace stepcheck
