// Problem folders beside the stress test that people write in bash. No compile time is counted.
#include <array>

#include "exhaustive/bench/commands.hpp"
#include "exhaustive/bench/scaling.hpp"
#include "exhaustive/manifest/init.hpp"
#include "exhaustive/system/cores.hpp"
#include "properties/core/reader.hpp"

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

// Both sides draw uniform stacks of pancakes, and run the example's solution and checker. People
// run one loop. A loop on each core is the most that bash can do with the machine.
void folder_vs_bash(benchmark::State& state, const char* header, bool on_each_core) {
  constexpr int loop_cases = 200;
  const ScratchFolder scratch;
  const std::string folder = scratch.path() + "/pancakes";
  if (!write_and_compile(folder, header)) return state.SkipWithError("a program did not compile");
  const int loops = on_each_core ? thread_count() : 1;
  const std::string script = fmt::format(R"(
    stress() {{
      for ((seed = 1; seed <= {0}; ++seed)); do
        ./generator $1$seed > in$1 && solutions/largest_first < in$1 > out$1 && ./checker in$1 out$1 || exit
      done
    }}
    for ((loop = 1; loop <= {1}; ++loop)); do stress $loop & jobs[loop]=$!; done
    for job in "${{jobs[@]}}"; do wait $job || exit; done)",
                                         loop_cases, loops);
  const Words judge{"judge", folder, folder + "/solutions/largest_first.cpp", "--domain",
                    "uniform"};
  compare_speed(state, stepcheck_on(state, judge, 100'000),
                bash_on(state, folder, script, loop_cases * loops));
}
BENCHMARK_CAPTURE(folder_vs_bash, one_loop, "iostream", false)
    ->Iterations(3)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(folder_vs_bash, loop_on_each_core, "iostream", true)
    ->Iterations(3)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(folder_vs_bash, one_loop_cstdio, "cstdio", false)
    ->Iterations(3)
    ->Unit(benchmark::kSecond);

void folder_threads_vs_one(benchmark::State& state) {
  const ScratchFolder scratch;
  const std::string folder = scratch.path() + "/pancakes";
  init_folder(folder);
  compare_threads(state, [&](int threads) {
    return stepcheck_on(state,
                        {"judge", folder, folder + "/solutions/largest_first.cpp", "--domain",
                         "uniform", "--threads", std::to_string(threads)},
                        40'000ULL * static_cast<unsigned>(threads));
  });
}
BENCHMARK(folder_threads_vs_one)->Apply(with_thread_counts);

// The largest sum of a stretch of numbers.
void write_python_folder(const std::string& folder) {
  const std::string read = "input()\nnumbers = list(map(int, input().split()))\n";
  create_files({{folder + "/stepcheck.toml", R"(generator = "generator.py"
validator = "validator.py"
reference = "reference.py"
)"},
                {folder + "/generator.py", R"(import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(1, 20)
print(n)
print(*(random.randint(-99, 99) for _ in range(n)))
)"},
                {folder + "/validator.py", R"(n = int(input())
numbers = list(map(int, input().split()))
assert 1 <= n == len(numbers) <= 20 and all(abs(number) < 100 for number in numbers)
)"},
                {folder + "/reference.py", read + R"(ends = range(len(numbers) + 1)
print(max(sum(numbers[start:end]) for end in ends for start in range(end)))
)"},
                {folder + "/solution.py", read + R"(best, here = numbers[0], 0
for number in numbers:
    here = max(here, 0) + number
    best = max(best, here)
print(best)
)"}});
}

// Both sides run all four programs on each case. The loop is spared a version manager's shim.
void python_folder_vs_bash(benchmark::State& state) {
  constexpr int loop_cases = 20;
  const ScratchFolder scratch;
  const std::string& folder = scratch.path();
  write_python_folder(folder);
  if (!bash_in(folder, "python3 -c 'import sys; print(sys.executable)' > python"))
    return state.SkipWithError("python3 is not installed");
  const std::string script = fmt::format(R"(
    read -r python < python
    for ((seed = 1; seed <= {}; ++seed)); do
      "$python" generator.py $seed > in && "$python" validator.py < in &&
        "$python" solution.py < in > out && "$python" reference.py < in > answer &&
        cmp -s out answer || exit
    done)",
                                         loop_cases);
  compare_speed(state, stepcheck_on(state, {"judge", folder, folder + "/solution.py"}, 1'000),
                bash_on(state, folder, script, loop_cases));
}
BENCHMARK(python_folder_vs_bash)->Iterations(3)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace stepcheck
