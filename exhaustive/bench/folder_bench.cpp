// A problem folder beside the stress test that people write in bash. Both draw uniform stacks of
// pancakes, and run the example's C++ solution and checker. No compile time is counted.
#include <fmt/core.h>

#include <array>
#include <cstdlib>

#include "exhaustive/folder/open.hpp"
#include "exhaustive/manifest/init.hpp"
#include "exhaustive/subject/lookup.hpp"
#include "exhaustive/subject/replay_line.hpp"
#include "exhaustive/sweep/programs.hpp"
#include "exhaustive/sweep/sweep.hpp"
#include "exhaustive/system/cores.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/scratch_folder.hpp"
#include "properties/core/bench/ratio.hpp"

namespace stepcheck {
namespace {

constexpr const char* pancake_generator = R"(
#include <cstdio>
#include <cstdlib>
int main(int, char** words) {
  std::srand(std::atoi(words[1]));
  int n = 2 + std::rand() % 49, stack[50];
  for (int i = 0; i < n; ++i) {
    const int other = std::rand() % (i + 1);
    stack[i] = other == i ? 0 : stack[other];
    stack[other] = i + 1;
  }
  std::printf("%d\n", n);
  for (int i = 0; i < n; ++i) std::printf("%d%c", stack[i], i + 1 < n ? ' ' : '\n');
}
)";

bool bash_in(const std::string& folder, const std::string& script) {
  return std::system(fmt::format("cd {} && bash -c {}", shell_quote(folder), shell_quote(script))
                         .c_str()) == 0;
}

// Nearly every contest program includes <iostream>, and so loads the C++ library at each start
// unless it is linked statically, as stepcheck does. The example's programs need only <cstdio>.
bool write_and_compile(const std::string& folder, const std::string& header) {
  init_folder(folder);
  replace_file(folder + "/generator.cpp", pancake_generator);
  return std::ranges::all_of(
      std::array{"generator", "checker", "solutions/largest_first"}, [&](const char* program) {
        const std::string source = fmt::format("{}/{}.cpp", folder, program);
        replace_file(source, "#include <" + header + ">\n" + read_file(source, text_bytes_max));
        return bash_in(folder, fmt::format("c++ -O2 -w {0}.cpp -o {0}", program));
      });
}

// People run one loop. A loop on each core is the most that bash can do with the machine.
void folder_vs_bash(benchmark::State& state, const char* header, bool on_each_core) {
  constexpr int loop_cases = 300;
  const ScratchFolder scratch;
  const std::string folder = scratch.path() + "/pancakes";
  if (!write_and_compile(folder, header)) return state.SkipWithError("a program did not compile");
  const int threads = thread_count();
  const auto problem = open_problem(folder, threads);
  const auto solution =
      make_programs(*problem, {folder + "/solutions/largest_first.cpp"}, {}, threads).front();

  std::uint64_t seed = 0;
  const auto judge = [&] {
    // With a seed that it has had, the checker's answers would be remembered.
    const Task task = make_task(solution, domain_named(problem->domains(), "uniform"), ++seed,
                                {.samples = 3'000});
    const Report report = run_sweep({task}, {.threads = threads, .show_progress = false});
    if (status_of(report) != Status::pass) state.SkipWithError("the solution did not pass");
    return static_cast<double>(report.rows[0].tally.cases);
  };
  const int loops = on_each_core ? threads : 1;
  const std::string script = fmt::format(R"(
    stress() {{
      for ((seed = 1; seed <= {0}; ++seed)); do
        ./generator $1$seed > in$1 && solutions/largest_first < in$1 > out$1 && ./checker in$1 out$1 || exit
      done
    }}
    for ((loop = 1; loop <= {1}; ++loop)); do stress $loop & jobs[loop]=$!; done
    for job in "${{jobs[@]}}"; do wait $job || exit; done)",
                                         loop_cases, loops);
  compare_speed(state, judge, [&] {
    if (!bash_in(folder, script)) state.SkipWithError("the loop failed");
    return static_cast<double>(loop_cases * loops);
  });
}
BENCHMARK_CAPTURE(folder_vs_bash, one_loop, "iostream", false)
    ->Iterations(5)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(folder_vs_bash, loop_on_each_core, "iostream", true)
    ->Iterations(3)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(folder_vs_bash, one_loop_cstdio, "cstdio", false)
    ->Iterations(3)
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace stepcheck
