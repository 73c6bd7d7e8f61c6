// All work on threads runs in a child process, under one that has no threads and runs no solver.
// So whatever becomes of the work, be it a crash, a hang, _exit(0) or OpenMP giving up, there is
// someone left to report it.
#pragma once

#include <atomic>
#include <cmath>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "properties/core/verdict.hpp"

namespace stepcheck {

inline constexpr std::uint64_t no_case = UINT64_MAX;

// What one thread of the child has to work with.
struct WorkerSlot {
  std::size_t number = 0;
  // The index of the case that a solver in this process is on, for the supervisor to see.
  std::atomic<std::uint64_t>& in_flight;
  std::function<void(std::string_view message)> send;
};

struct Workers {
  int threads = 1;
  // How long one case may be in flight.
  double hang_seconds = HUGE_VAL;
  // Runs on each thread of the child.
  std::function<void(const WorkerSlot&)> work;
  // These run in the parent: for each message, and about ten times a second.
  std::function<void(std::string_view message)> receive;
  std::function<void()> tick = [] {};
};

// The child died or hung with cases in flight.
struct Crash {
  Kind kind = Kind::runtime_error;
  std::string message;
  // In order. One of them, or of their batches, is to blame.
  std::vector<std::uint64_t> suspects;
};

// The calling thread's `WorkerSlot::number`, and 0 outside any.
std::size_t current_worker();

// Throws what a worker threw first; Interrupted, after a signal; or std::runtime_error if the child
// ended in a way that no solver is to blame for.
std::optional<Crash> supervise(const Workers& workers);

}  // namespace stepcheck
