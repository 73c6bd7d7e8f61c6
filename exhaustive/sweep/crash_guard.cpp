#include "exhaustive/sweep/crash_guard.hpp"

#include <unistd.h>

#include <array>
#include <charconv>
#include <cstdlib>
#include <mutex>

namespace stepcheck {
namespace {

thread_local Post* own_post = nullptr;

// This and the next two run in a signal handler, so their calls must be async-signal-safe.
[[noreturn]] void park(Post& post) {
  post.crashed = true;
  for (unsigned seconds_left = 20; seconds_left > 0;) seconds_left = sleep(seconds_left);
  while (post.taken_over) pause();
  std::array<char, 24> index{};
  char* end = std::to_chars(index.data(), &index.back(), post.in_flight.load()).ptr;
  *end++ = '\n';
  if (write(STDERR_FILENO, post.last_words.data(), post.last_words.size()) > 0) {
    [[maybe_unused]] const auto written =
        write(STDERR_FILENO, index.data(), static_cast<std::size_t>(end - index.data()));
  }
  _exit(1);
}

void park_if_in_a_case() {
  if (own_post != nullptr && own_post->in_flight != Post::idle) park(*own_post);
}

void on_crash(int number) {
  park_if_in_a_case();
  std::signal(number, SIG_DFL);
  std::raise(number);
}

void install_handlers() {
  struct sigaction action {};
  action.sa_handler = on_crash;
  action.sa_flags = SA_ONSTACK;
  for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP}) {
    sigaction(number, &action, nullptr);
  }
}

}  // namespace

CrashGuard::CrashGuard(Post& post) : handler_stack_(std::size_t{128} << 10U) {
  static std::once_flag installed;
  std::call_once(installed, install_handlers);
  // A solver's exit(0) must not read as a pass. Each exiting thread uses up one handler.
  std::atexit(park_if_in_a_case);
  const stack_t stack{
      .ss_sp = handler_stack_.data(), .ss_flags = 0, .ss_size = handler_stack_.size()};
  sigaltstack(&stack, &earlier_stack_);
  own_post = &post;
}

CrashGuard::~CrashGuard() {
  own_post = nullptr;
  sigaltstack(&earlier_stack_, nullptr);
}

}  // namespace stepcheck
