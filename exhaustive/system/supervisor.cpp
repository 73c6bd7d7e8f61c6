#include "exhaustive/system/supervisor.hpp"

#include <omp.h>
#include <pthread.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <latch>
#include <mutex>
#include <span>

#include "exhaustive/system/child_process.hpp"
#include "exhaustive/system/clock.hpp"
#include "exhaustive/system/cores.hpp"
#include "exhaustive/system/phrases.hpp"
#include "exhaustive/system/signals.hpp"

namespace stepcheck {
namespace {

constexpr double tick_seconds = 0.1;

// The first byte of a message from the child. Each thread's last is one of the latter four.
enum class Tag : char { message, done, refusal, interrupted, fault };

// Each on a cache line of its own.
struct alignas(64) InFlight {
  std::atomic<std::uint64_t> index = no_case;
  // The parent's own: what it saw there last, and for how long.
  std::uint64_t seen = no_case;
  double seconds = 0;
};
using Slots = std::span<InFlight>;

// Or else a right solver would crash.
void demand_room_on_the_stack() {
  pthread_attr_t attributes{};
  std::size_t bytes = SIZE_MAX;
  if (pthread_getattr_np(pthread_self(), &attributes) != 0) return;
  pthread_attr_getstacksize(&attributes, &bytes);
  pthread_attr_destroy(&attributes);
  if (bytes < 200 << 10U)
    throw std::runtime_error(
        "a thread's stack is too small: raise OMP_STACKSIZE or ulimit -s to 1 MiB");
}

// At OpenMP's own barriers a thread spins for milliseconds, on a core that a program could use.
void wait_for_the_team(std::latch& latch, int threads_wanted) {
  const int missing = threads_wanted - omp_get_num_threads();
  latch.arrive_and_wait(current_worker() == 0 ? 1 + missing : 1);
}

void run_threads(const Workers& workers, Slots slots, const Channel& channel) {
  std::mutex mutex;
  const auto send = [&](Tag tag, std::string_view text) {
    const std::lock_guard lock{mutex};
    channel.send(static_cast<char>(tag) + std::string{text});
  };
  std::latch started{workers.threads};
  std::latch ended{workers.threads};
  omp_set_dynamic(0);
  omp_set_max_active_levels(1);
#pragma omp parallel num_threads(workers.threads)
  {
    const auto number = current_worker();
    std::pair<Tag, std::string> ending{Tag::done, ""};
    // No case begins before all threads exist, or a lack of threads would look like its crash.
    wait_for_the_team(started, workers.threads);
    try {
      demand_room_on_the_stack();
      workers.work({number, slots[number].index, [&](auto text) { send(Tag::message, text); }});
    } catch (const Refusal& error) {
      ending = {Tag::refusal, error.what()};
    } catch (const Interrupted& error) {
      ending = {Tag::interrupted, error.what()};
    } catch (const std::exception& error) {
      ending = {Tag::fault, error.what()};
    }
    slots[number].index = no_case;
    send(ending.first, ending.second);
    wait_for_the_team(ended, workers.threads);
  }
  // OpenMP's own barrier is hidden from ThreadSanitizer; this shows it that the threads are done.
  const std::lock_guard lock{mutex};
}

// Counts ticks rather than reading a clock, so that a suspended machine is not taken for a hang.
void count_a_tick(Slots slots) {
  for (InFlight& slot : slots) {
    const std::uint64_t index = slot.index;
    slot.seconds = std::exchange(slot.seen, index) == index ? slot.seconds + tick_seconds : 0;
  }
}

// The cases that have been in flight for at least that long, in order.
std::vector<std::uint64_t> cases_in_flight(Slots slots, double seconds) {
  std::vector<std::uint64_t> cases;
  for (const InFlight& slot : slots) {
    if (slot.seen != no_case && slot.seconds >= seconds) cases.push_back(slot.seen);
  }
  std::ranges::sort(cases);
  return cases;
}

Crash blame_death(int status, Slots slots, bool started) {
  count_a_tick(slots);
  Crash crash{Kind::runtime_error, "the solver " + describe_ending(status),
              cases_in_flight(slots, 0)};
  const bool by_the_system =
      WIFSIGNALED(status) && (WTERMSIG(status) == SIGKILL || WTERMSIG(status) == SIGXCPU);
  if (!crash.suspects.empty() && !by_the_system) return crash;
  throw_if_interrupted();
  throw std::runtime_error(
      "the process that runs the cases " + describe_ending(status) +
      (started || by_the_system ? "" : " before any result: can the system start its threads?"));
}

}  // namespace

std::size_t current_worker() { return static_cast<std::size_t>(omp_get_thread_num()); }

std::optional<Crash> supervise(const Workers& workers) {
  throw_if_interrupted();
  const auto memory = shared_with_forks<InFlight>(static_cast<std::size_t>(workers.threads));
  const Slots slots{memory.get(), static_cast<std::size_t>(workers.threads)};
  ChildProcess child{[&, parent = getpid()](const Channel& channel) {
    const rlimit no_core{};
    setrlimit(RLIMIT_CORE, &no_core);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() == parent) run_threads(workers, slots, channel);
  }};
  std::pair<Tag, std::string> ending{Tag::done, ""};
  int threads_left = workers.threads;
  bool started = false;
  // After a signal, slow cases are not waited for.
  int ticks_left = 4;
  for (double next_tick = now_seconds() + tick_seconds; ticks_left > 0;) {
    if (child.channel().wait(tick_seconds)) {
      const auto message = child.channel().receive();
      if (!message) break;
      started = true;
      const auto tag = static_cast<Tag>(message->front());
      if (tag == Tag::message) workers.receive(std::string_view{*message}.substr(1));
      if (tag != Tag::message) --threads_left;
      if (tag != Tag::message && ending.first == Tag::done) ending = {tag, message->substr(1)};
    }
    if (now_seconds() < next_tick) continue;
    next_tick = now_seconds() + tick_seconds;
    count_a_tick(slots);
    const double threads_per_core = std::max(1.0, 1.0 * workers.threads / core_count());
    if (auto hung = cases_in_flight(slots, workers.hang_seconds * threads_per_core);
        !hung.empty()) {
      return Crash{Kind::time_limit,
                   "the solver hung: no answer within " + describe_seconds(workers.hang_seconds),
                   std::move(hung)};
    }
    workers.tick();
    ticks_left -= interrupted() ? 1 : 0;
  }
  if (ticks_left == 0) throw Interrupted{};
  const int status = child.wait();
  if (status != 0 || threads_left > 0) return blame_death(status, slots, started);
  if (ending.first == Tag::refusal) throw Refusal(ending.second);
  if (ending.first == Tag::interrupted) throw Interrupted(ending.second);
  if (ending.first == Tag::fault) throw std::runtime_error(ending.second);
  return std::nullopt;
}

}  // namespace stepcheck
