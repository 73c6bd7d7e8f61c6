#include "exhaustive/system/supervisor.hpp"

#include <omp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <mutex>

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
};
using Slots = std::array<InFlight, threads_max>;

void run_threads(const Workers& workers, Slots& slots, const Channel& channel) {
  std::mutex mutex;
  const auto send = [&](Tag tag, std::string_view text) {
    const std::lock_guard lock{mutex};
    channel.send(static_cast<char>(tag) + std::string{text});
  };
  omp_set_dynamic(0);
  omp_set_max_active_levels(1);
#pragma omp parallel num_threads(workers.threads)
  {
    const auto number = static_cast<std::size_t>(omp_get_thread_num());
    std::pair<Tag, std::string> ending{Tag::done, ""};
    // No case begins before all threads exist, or a lack of threads would look like its crash.
#pragma omp barrier
    try {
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
  }
  // OpenMP's own barrier is hidden from ThreadSanitizer; this shows it that the threads are done.
  const std::lock_guard lock{mutex};
}

// Counts ticks rather than reading a clock, so that a suspended machine is not taken for a hang.
class HangWatch {
 public:
  HangWatch(const Slots& slots, const Workers& workers)
      : slots_(slots),
        seen_(static_cast<std::size_t>(workers.threads)),
        seconds_max_(workers.hang_seconds * std::max(1.0, 1.0 * workers.threads / core_count())) {}

  std::vector<std::uint64_t> hung_after_a_tick() {
    std::vector<std::uint64_t> hung;
    for (std::size_t at = 0; at < seen_.size(); ++at) {
      const std::uint64_t index = slots_[at].index;
      auto& [last_index, seconds] = seen_[at];
      seconds = index == last_index && index != no_case ? seconds + tick_seconds : 0;
      last_index = index;
      if (seconds > seconds_max_) hung.push_back(index);
    }
    std::ranges::sort(hung);
    return hung;
  }

 private:
  const Slots& slots_;
  std::vector<std::pair<std::uint64_t, double>> seen_;
  double seconds_max_;
};

Crash blame_death(int status, const Slots& slots, bool started) {
  Crash crash{.message = "the solver " + describe_ending(status)};
  for (const InFlight& slot : slots) {
    if (slot.index != no_case) crash.suspects.push_back(slot.index);
  }
  std::ranges::sort(crash.suspects);
  const bool by_the_system =
      WIFSIGNALED(status) && (WTERMSIG(status) == SIGKILL || WTERMSIG(status) == SIGXCPU);
  if (!crash.suspects.empty() && !by_the_system) return crash;
  throw_if_interrupted();
  throw std::runtime_error(
      "the process that runs the cases " + describe_ending(status) +
      (started || by_the_system ? "" : " before any result: can the system start its threads?"));
}

}  // namespace

std::optional<Crash> supervise(const Workers& workers) {
  throw_if_interrupted();
  const auto slots = shared_with_forks<Slots>();
  ChildProcess child{[&, parent = getpid()](const Channel& channel) {
    const rlimit no_core{};
    setrlimit(RLIMIT_CORE, &no_core);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() == parent) run_threads(workers, *slots, channel);
  }};
  HangWatch watch{*slots, workers};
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
    if (auto hung = watch.hung_after_a_tick(); !hung.empty()) {
      return Crash{Kind::time_limit,
                   "the solver hung: no answer within " + describe_seconds(workers.hang_seconds),
                   std::move(hung)};
    }
    workers.tick();
    ticks_left -= interrupted() ? 1 : 0;
  }
  if (ticks_left == 0) throw Interrupted{};
  const int status = child.wait();
  if (status != 0 || threads_left > 0) return blame_death(status, *slots, started);
  if (ending.first == Tag::refusal) throw Refusal(ending.second);
  if (ending.first == Tag::interrupted) throw Interrupted(ending.second);
  if (ending.first == Tag::fault) throw std::runtime_error(ending.second);
  return std::nullopt;
}

}  // namespace stepcheck
