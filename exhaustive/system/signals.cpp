#include "exhaustive/system/signals.hpp"

#include <fmt/core.h>
#include <sys/wait.h>

#include <atomic>
#include <csignal>
#include <cstring>

namespace stepcheck {
namespace {

std::atomic<bool> interrupt_seen = false;

std::string describe_signal(int number) {
  const char* name = sigabbrev_np(number);
  if (name == nullptr) return fmt::format("signal {}", number);
  return fmt::format("SIG{} ({})", name, sigdescr_np(number));
}

}  // namespace

void catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = [](int /*number*/) { interrupt_seen = true; };
  action.sa_flags = SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  // Unless nohup has been at work.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
}

bool interrupted() { return interrupt_seen; }

std::string describe_ending(int status) {
  if (WIFSIGNALED(status)) return "died of " + describe_signal(WTERMSIG(status));
  return fmt::format("exited with code {}", WEXITSTATUS(status));
}

}  // namespace stepcheck
