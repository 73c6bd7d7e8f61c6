#include "exhaustive/system/signals.hpp"

#include <fmt/core.h>
#include <sys/wait.h>

#include <atomic>
#include <csignal>
#include <cstring>

#include "exhaustive/system/child_process.hpp"
#include "exhaustive/system/clock.hpp"

namespace stepcheck {
namespace {

// Never freed, since a signal may come while the process exits.
std::atomic<bool>* interrupt_seen = nullptr;

}  // namespace

void catch_interrupts() {
  static const auto* const shared = new auto{shared_with_forks<std::atomic<bool>>()};
  interrupt_seen = shared->get();
  struct sigaction action {};
  action.sa_handler = [](int /*number*/) { *interrupt_seen = true; };
  action.sa_flags = SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  // Unless nohup has been at work.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
}

bool interrupted() { return interrupt_seen != nullptr && *interrupt_seen; }

void throw_if_interrupted(double within_seconds) {
  const double end = within_seconds > 0 ? now_seconds() + within_seconds : 0;
  while (end > 0 && !interrupted() && now_seconds() < end) usleep(5'000);
  if (interrupted()) throw Interrupted{};
}

std::string describe_ending(int status) {
  if (!WIFSIGNALED(status)) return fmt::format("exited with code {}", WEXITSTATUS(status));
  const int number = WTERMSIG(status);
  if (sigabbrev_np(number) == nullptr) return fmt::format("died of signal {}", number);
  return fmt::format("died of SIG{} ({})", sigabbrev_np(number), sigdescr_np(number));
}

}  // namespace stepcheck
