// `judge` with its limits enforced, beside the loop that people write in bash and beside bare
// process starts. No compile time is counted.
#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <filesystem>

#include "exhaustive/judge/program.hpp"
#include "exhaustive/subject/lookup.hpp"
#include "exhaustive/subject/replay_line.hpp"
#include "exhaustive/sweep/sweep.hpp"
#include "exhaustive/system/cores.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/scratch_folder.hpp"
#include "exhaustive/system/supervisor.hpp"
#include "properties/core/bench/baseline.hpp"
#include "properties/core/bench/ratio.hpp"

namespace stepcheck {
namespace {

// The same program lies beside the C++ one under each ending.
Task contestants_task(const char* ending = ".cpp", std::uint64_t cases = 4'000, bool cold = false) {
  const Baseline against = baseline();
  const Problem& problem = problem_named(against.problem);
  const std::string file = std::filesystem::path{against.program_source}.replace_extension(ending);
  return make_task(make_subject(problem, {.file = file, .cold = cold}, thread_count()),
                   domain_named(problem.domains(), against.domain), 1, {.samples = cases});
}

Work judging(benchmark::State& state, const Task& task) {
  return [&] {
    const Report report = run_sweep({task}, {.threads = thread_count(), .show_progress = false});
    if (status_of(report) != Status::pass) state.SkipWithError("the program did not pass");
    return static_cast<double>(report.rows[0].tally.cases);
  };
}

void judge_vs_bash_loop(benchmark::State& state) {
  constexpr std::uint64_t loop_cases = 300;
  const Baseline against = baseline();
  const Task task = contestants_task();
  const ScratchFolder folder;
  for (std::uint64_t index = 0; index < loop_cases; ++index) {
    replace_file(fmt::format("{}/{}.in", folder.path(), index), task.input_at(index));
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
  const Task task = contestants_task();
  const ScratchFolder folder;
  const std::string input_path = folder.path() + "/input";
  replace_file(input_path, task.input_at(0));
  compare_speed(state, judging(state, task), [&] {
    // Supervised, since this process must have no threads when it forks.
    std::atomic<int> started = 0;
    const auto work = [&](const WorkerSlot& slot) {
      while (started++ < starts) {
        if (!start_and_wait(task.subject->traits().command.front(), input_path)) slot.send("");
      }
    };
    supervise({.threads = thread_count(), .work = work, .receive = [&](auto) {
                 state.SkipWithError("the program failed");
               }});
    return static_cast<double>(starts);
  });
}
BENCHMARK(judge_vs_bare_starts)->Iterations(7)->Unit(benchmark::kSecond);

// The warm side includes its cold slice and the renewals of its parents.
void warm_vs_cold(benchmark::State& state, const char* ending, std::uint64_t cold_cases) {
  try {
    const Task warm = contestants_task(ending);
    const Task cold = contestants_task(ending, cold_cases, true);
    compare_speed(state, judging(state, warm), judging(state, cold));
  } catch (const Refusal& missing) {
    state.SkipWithError(missing.what());
  }
}
BENCHMARK_CAPTURE(warm_vs_cold, python, ".py", 200)->Iterations(3)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(warm_vs_cold, java, ".java", 60)->Iterations(3)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(warm_vs_cold, cpp, ".cpp", 4'000)->Iterations(3)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace stepcheck
