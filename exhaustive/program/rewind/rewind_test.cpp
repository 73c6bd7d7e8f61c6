#include <fmt/format.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <ctime>
#include <set>

#include "exhaustive/program/rewind/loader_image.hpp"
#include "exhaustive/program/testing/written_program.hpp"

namespace stepcheck {
namespace {

class Rewinding : public testing::Test {
 protected:
  void SetUp() override {
    if (loader_image().empty()) GTEST_SKIP();
  }
};

// The first four measure a cold start, and the 1st, 4th and 16th of the rest run cold as well.
constexpr std::size_t always_cold = 7;

std::vector<Call> calls_with(const Words& inputs) {
  std::vector<Call> calls;
  for (const std::string& input : inputs) calls.push_back({.input = input});
  return calls;
}

// Returns how many ran warm.
std::size_t expect_as_cold(const WrittenProgram& program, const std::vector<Call>& calls) {
  const auto warm = program.run_all(calls);
  const auto cold = program.run_all(calls, Start::cold);
  EXPECT_EQ(warm.size(), calls.size());
  for (std::size_t at = 0; at < calls.size(); ++at) {
    const auto all_of = [](const Result& one) {
      return std::tuple{one.kind, one.ending, one.output.substr(0, 999), one.errors, one.files};
    };
    EXPECT_EQ(all_of(warm[at]), all_of(cold[at])) << at << ": " << calls[at].input;
  }
  return static_cast<std::size_t>(std::ranges::count_if(warm, &Result::warm));
}

// It prints all that an earlier case could have left, and then changes it.
constexpr const char* telltale = R"(#include <cerrno>
#include <cfenv>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <iostream>
#include <unistd.h>
int global = 7;
thread_local int of_thread = 3;
char huge[200 << 20];
int* early = new int[100000]();
int counted() { static int count; return ++count; }
[[gnu::noinline]] int unset(int value) {
  volatile int local[9000];
  const int found = local[20];
  local[20] = value;
  return found;
}
[[gnu::noinline]] int down(int depth) {
  volatile char frame[100];
  frame[0] = 0;
  if (depth == 0) exit(3);
  return down(depth - 1) + frame[0];
}
int main(int, char** words) {
  const int error = errno;
  int n;
  std::cin >> n;
  volatile double one = 1;
  printf("%d %d %d %d %d %d ", error, global++, of_thread++, counted(), unset(n), rand());
  printf("%a %d %d %s ", one / 3, early[99999]++, words[0][1]++, getenv("ONLINE_JUDGE"));
  printf("%d %d ", signal(SIGUSR1, SIG_IGN) == SIG_DFL, clock() < CLOCKS_PER_SEC / 10);
  std::cout << 255 << ' ' << std::hex << huge[(n - 1) % 7 * 30000000]++ + 0;
  huge[n % 7 * 30000000] = 1;
  for (const int size : {40, 100000, 100000, 100000, 3000000}) {
    auto* volatile block = static_cast<char*>(malloc(size));
    printf(" %d", block[size - 1]++);
    if (n % 2 && size > 100000) free(realloc(block, 2 * size));
  }
  *getenv("ONLINE_JUDGE") = '2';
  fesetround(FE_UPWARD);
  errno = EDOM;
  atexit([] { printf(" bye"); });
  if (n % 4 == 0) while (clock() < CLOCKS_PER_SEC / 60) {}
  if (n % 5 == 0) _exit(0);
  if (n % 5 == 1) down(100000);
  if (n % 5 == 2) fclose(stdin), fclose(stdout);
})";

TEST_F(Rewinding, LeavesNothingOfOneCaseToTheNext) {
  const WrittenProgram program{"a.cpp", telltale};
  Words inputs;
  for (int n = 1; n <= 44; ++n) inputs.push_back(fmt::format("{} unread", n));
  std::vector<Call> calls = calls_with(inputs);
  EXPECT_EQ(expect_as_cold(program, calls), calls.size() - always_cold);
  // It is then rewound to before its constructors.
  calls.resize(12);
  for (std::size_t at = 0; at < calls.size(); ++at) calls[at].arguments = {inputs[at]};
  EXPECT_EQ(expect_as_cold(program, calls), calls.size());
}

TEST_F(Rewinding, GivesBackThePagesOfALargeCaseAndKeepsWhatWasSaved) {
  const WrittenProgram program{"a.c", R"(#include <stdio.h>
char table[40 << 20];
int main(void) {
  for (int at = 0; at < sizeof table; at += 8192) table[at] = 5;
  int count, sum = 0;
  if (scanf("%d", &count) != 1) return 1;
  for (int at = 0; at < count; ++at) sum += table[at * 4096]++;
  printf("%d", sum);
})"};
  Words inputs(60, "100");
  inputs[6] = inputs[58] = "10000";
  const auto results = program.run_all(calls_with(inputs));
  EXPECT_EQ(std::ranges::count(results, "250", &Result::output), 58);
  EXPECT_EQ(std::ranges::count(results, "25000", &Result::output), 2);
  EXPECT_EQ(std::ranges::count_if(results, &Result::warm), 60 - always_cold);
}

TEST_F(Rewinding, GivesEachCaseNewSeeds) {
  for (const char* seed : {"__builtin_ia32_rdtsc()", "getpid()", "now()"}) {
    const WrittenProgram program{"a.c", fmt::format(R"(#include <stdio.h>
#include <time.h>
#include <unistd.h>
long now(void) {{ struct timespec time; clock_gettime(CLOCK_MONOTONIC, &time); return time.tv_nsec; }}
int main(void) {{ long seed = {}; getchar(); printf("%ld", seed); }})",
                                                    seed)};
    std::set<std::string> seeds;
    for (const Result& result : program.run_all(std::vector<Call>(30))) {
      if (result.warm) seeds.insert(result.output);
    }
    EXPECT_EQ(seeds.size(), 30 - always_cold) << seed;
  }
}

// A warm case's time leaves out all that came before its state was saved.
TEST_F(Rewinding, SavesTheWorkThatFollowsASeedFromTheTimeOfDay) {
  const WrittenProgram program{"a.c", R"(#include <stdio.h>
#include <time.h>
int main(void) {
  volatile time_t seed = time(0);
  for (volatile int left = 20000000; left > 0; --left) {}
  getchar();
})"};
  const auto results = program.run_all(std::vector<Call>(10));
  ASSERT_TRUE(results.back().warm);
  const auto seconds = [](const Result& one) { return one.cpu_seconds; };
  EXPECT_LT(10 * std::ranges::min(results, {}, seconds).cpu_seconds, results.front().cpu_seconds);
}

TEST_F(Rewinding, GivesANewTimeOfDayAsTheSecondsPass) {
  const WrittenProgram program{"a.c", R"(#include <stdio.h>
#include <time.h>
int main(void) { time_t seed = time(0); getchar(); printf("%ld %ld", seed, time(0) - seed); })"};
  // They take far fewer batches than a loader serves.
  const std::vector<Call> calls(1'000);
  std::ignore = program.run_all(calls);
  sleep(1);
  const std::time_t later = std::time(nullptr);
  // The loader looks at the clock when a batch ends.
  std::ignore = program.run_all(calls);
  const Result last = program.run_all(calls).back();
  ASSERT_TRUE(last.warm);
  EXPECT_GE(std::stol(last.output), later);
  EXPECT_TRUE(last.output.ends_with(" 0")) << last.output;
}

// Or the kernel's whole tick would fall on some one case, and seem to show that nothing is gained.
TEST_F(Rewinding, ChargesEachCaseItsOwnTime) {
  const WrittenProgram program{"a.c", R"(#include <stdio.h>
int main(void) { for (volatile int left = 50000 + getchar(); left > 0; --left) {} })"};
  for (const Result& result : program.run_all(std::vector<Call>(30)))
    EXPECT_TRUE(result.cpu_seconds > 0 || !result.warm);
}

TEST_F(Rewinding, ACaseThatIsCutOffHasTakenTheTimeThatItWasGiven) {
  const WrittenProgram program{"a.c", R"(#include <stdio.h>
int main(void) { if (getchar() == 'x') for (;;) {} })"};
  std::vector<Call> calls(10, {.cpu_seconds = 0.05});
  calls.back().input = "x";
  const Result last = program.run_all(calls).back();
  EXPECT_EQ(last.kind, Kind::time_limit);
  EXPECT_GE(last.cpu_seconds, 0.05);
}

TEST_F(Rewinding, ServesArgumentsAndFiles) {
  const WrittenProgram checker{"a.c", R"(#include <stdio.h>
#include <sys/stat.h>
int main(int count, char** words) {
  struct stat folder;
  char text[99] = "";
  if (stat("./", &folder) != 0 || !S_ISDIR(folder.st_mode) || fopen("said", "r")) return 1;
  FILE* given = fopen(words[1], "r");
  fseek(given, -3, SEEK_END);
  if (fscanf(given, "%s", text) != 1 || !freopen(".//said", "w", stdout)) return 2;
  printf("%s %s %d", text, words[count - 1], count);
  fflush(stdout);
  fputs("!", fopen("said", "a"));
  fputs(text, stderr);
  return 42;
})"};
  std::vector<Call> calls;
  for (std::size_t at = 0; at < 30; ++at) {
    calls.push_back({.arguments = {"given", std::string(at, 'x')},
                     .files = {{"given", at % 2 == 0 ? "even" : "odd"}},
                     .files_wanted = {"said", "never"}});
    if (at % 10 == 9) calls.back().arguments.emplace_back("more");
  }
  EXPECT_EQ(expect_as_cold(checker, calls), calls.size() - always_cold);
  EXPECT_EQ(checker.executable.run(calls[1]).files.at("said"), "odd x 3!");
}

constexpr const char* mischief = R"(#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
void* speak(void* nothing) { return puts("thread"), nothing; }
void recover(int signal) { puts("recovered"), exit(0); }
int down(int depth) { volatile char frame[999]; frame[0] = 1; return down(depth + 1) + frame[0]; }
int main(void) {
  char word[99] = "", *volatile block = 0;
  volatile char* volatile nowhere = 0;
  if (scanf("%s", word) != 1) return 1;
#define ON(name) if (!strcmp(word, #name))
  ON(thread) { pthread_t id; pthread_create(&id, 0, speak, 0); pthread_join(id, 0); }
  ON(child) { if (fork() == 0) return puts("child"), 0; wait(0); }
  ON(mapping) puts(mmap(0, 9, PROT_READ, MAP_PRIVATE, 0, 0));
  ON(timer) signal(SIGALRM, recover), ualarm(1, 0), pause();
  ON(file) fclose(fopen("mine", "wx"));
  ON(outside) printf("%d", open("/dev/null", O_RDONLY));
  ON(limit) setrlimit(RLIMIT_NOFILE, &(struct rlimit){3, 3});
  ON(crash) *nowhere = 1;
  ON(freed) block = malloc(1 << 20), nowhere = block, free(block), *nowhere = 1;
  ON(abort) abort();
  ON(kill) raise(SIGKILL);
  ON(spin) for (;;) {}
  ON(sleep) pause();
  ON(flood) for (;;) printf("%9999d", 1);
  ON(hog) for (;;) block = malloc(1 << 20), memset(block, 1, 1 << 20);
  ON(deep) down(0);
  ON(handler) signal(SIGSEGV, recover), *nowhere = 1;
  puts(word);
})";

// Each comes in mid-batch, and late enough for the program to go on warm after it.
void expect_only_these_cold(const Words& words, const ProgramOptions& options = {}) {
  const WrittenProgram program{"a.c", mischief, options};
  Words inputs(10, "first");
  for (const std::string& word : words) {
    while (inputs.size() % 10 != 9) inputs.push_back(std::to_string(inputs.size()));
    inputs.push_back(word);
  }
  inputs.emplace_back("last");
  const std::size_t warm = expect_as_cold(program, calls_with(inputs));
  const std::size_t plain = inputs.size() - words.size();
  EXPECT_EQ(warm, plain - always_cold - (plain >= 4 + 64 ? 1 : 0));
}

TEST_F(Rewinding, LeavesWhatItCannotUndoToAColdRun) {
  expect_only_these_cold({"thread", "child", "mapping", "timer", "file", "outside", "limit"});
}

TEST_F(Rewinding, GivesACrashInMidBatchItsColdVerdictAndLosesNoCase) {
  expect_only_these_cold({"crash", "freed", "abort", "flood"});
}

// A program's peak memory starts from this one's, and a large one's SIGKILL is the kernel's. So it
// takes a new process, which neither a sanitizer nor earlier tests have made large.
#ifndef __SANITIZE_ADDRESS__
TEST_F(Rewinding, GivesAProgramThatKillsItselfItsColdVerdict) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto check = [] {
    expect_only_these_cold({"kill"});
    std::exit(HasFailure() ? 1 : 0);
  };
  EXPECT_EXIT(check(), testing::ExitedWithCode(0), "");
}
#endif

TEST_F(Rewinding, HoldsEachCaseToTheLimits) {
  expect_only_these_cold({"spin", "sleep"}, {.time_limit = 0.3});
#ifndef __SANITIZE_ADDRESS__
  expect_only_these_cold({"hog", "deep", "flood"},
                         {.memory_limit = 200 * mebibyte, .output_limit = 99});
#endif
}

TEST_F(Rewinding, EndsForAProgramThatAlwaysFallsBackAndSaysWhy) {
  for (const auto& [word, why] :
       {std::pair{"handler", "passes cold"}, {"thread", "a thread"}, {"timer", "system call 38"}}) {
    const WrittenProgram program{"a.c", mischief};
    std::string notes;
    for (Result& result : program.run_all(std::vector<Call>(20, {.input = word}))) {
      EXPECT_TRUE(result.succeeded() && !result.warm);
      notes += result.notes["cold"];
    }
    EXPECT_NE(notes.find(why), std::string::npos) << notes;
  }
}

TEST_F(Rewinding, LeavesADynamicProgramColdWithoutAWord) {
  const WrittenProgram program{"a.c", mischief, {.compile_flags = "-Wl,-Bdynamic"}};
  for (const Result& result : program.run_all(std::vector<Call>(9, {.input = "1"})))
    EXPECT_TRUE(result.succeeded() && !result.warm && result.notes.empty());
}

TEST_F(Rewinding, TakesRustToo) {
  if (!is_installed("rustc")) GTEST_SKIP();
  const WrittenProgram program{"a.rs", R"(use std::io::Read;
fn main() {
  let mut text = String::new();
  std::io::stdin().read_to_string(&mut text).unwrap();
  let words: std::collections::HashSet<_> = text.split(' ').collect();
  println!("{} {}", words.len(), text);
})"};
  Words inputs;
  for (int n = 0; n < 30; ++n) inputs.push_back(fmt::format("1 {} 2", n));
  EXPECT_EQ(expect_as_cold(program, calls_with(inputs)), inputs.size() - always_cold);
}

}  // namespace
}  // namespace stepcheck
