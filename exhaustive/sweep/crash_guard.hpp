// Built-in solvers run inside the harness, for speed. A thread whose solver crashes or calls exit
// is parked for good, and one that hangs is left spinning; either way its post tells which case it
// had.
#pragma once

#include <atomic>
#include <csignal>
#include <cstdint>
#include <string>
#include <vector>

namespace stepcheck {

// One for each worker thread, on a cache line of its own.
struct alignas(64) Post {
  static constexpr std::uint64_t idle = UINT64_MAX;

  std::atomic<std::uint64_t> in_flight = idle;
  std::atomic<bool> crashed = false;
  // The main thread sets this once it has shown that it can still work. If it does not, because the
  // crash left a lock held, the parked thread prints `last_words` and the index, and exits with 1.
  std::atomic<bool> taken_over = false;
  std::string last_words;
};

// While it lives, a crash on this thread goes to `post`.
class CrashGuard {
 public:
  explicit CrashGuard(Post& post);
  CrashGuard(const CrashGuard&) = delete;
  CrashGuard& operator=(const CrashGuard&) = delete;
  ~CrashGuard();

 private:
  // An overflowed stack has no room for a signal handler.
  std::vector<char> handler_stack_;
  stack_t earlier_stack_{};
};

}  // namespace stepcheck
