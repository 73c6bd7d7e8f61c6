#include "exhaustive/judge/supervisor.hpp"

#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <filesystem>

#include "exhaustive/judge/case_folder.hpp"
#include "exhaustive/judge/limit_watch.hpp"
#include "exhaustive/system/clock.hpp"
#include "exhaustive/system/descriptor.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/scratch_folder.hpp"

namespace stepcheck {
namespace {

// Sampling a JVM's many threads more often would slow it noticeably.
constexpr int sample_milliseconds = 40;

void set_limit(decltype(RLIMIT_STACK) resource, std::uint64_t wanted) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min<rlim_t>(wanted, limit.rlim_max);
  setrlimit(resource, &limit);
}

void add_our_folder_to(const char* search_path) {
  const char* earlier = std::getenv(search_path);
  const std::string here = std::filesystem::current_path();
  setenv(search_path, (earlier == nullptr ? here : earlier + (":" + here)).c_str(), 1);
}

double cpu_seconds_of_children() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

bool has_ended(pid_t child) {
  siginfo_t info{};
  return waitid(P_PID, static_cast<id_t>(child), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
         info.si_pid != 0;
}

class Supervisor {
 public:
  Supervisor(Launch launch, int channel) : launch_(std::move(launch)), channel_(channel) {
    // Out of the terminal's reach: Ctrl-C must not end us before we have ended the program.
    setpgid(0, 0);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    set_limit(RLIMIT_STACK, stack_bytes);
    set_limit(RLIMIT_FSIZE, file_bytes_max);
    set_limit(RLIMIT_CORE, 0);
    setenv("ONLINE_JUDGE", "1", 1);
    setenv("TMPDIR", launch_.scratch_folder.c_str(), 1);
    if (launch_.finds_modules_here) {
      for (const char* search_path : {"CLASSPATH", "PYTHONPATH"}) add_our_folder_to(search_path);
    }
    for (std::string& word : launch_.words) words_.push_back(word.data());
    words_.push_back(nullptr);

    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_init(&attributes_);
    posix_spawnattr_setsigmask(&attributes_, &signals);
    sigaddset(&signals, SIGCHLD);
    sigprocmask(SIG_BLOCK, &signals, nullptr);
    child_events_ = Descriptor{signalfd(-1, &signals, SFD_CLOEXEC)};
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes_, &signals);
    posix_spawnattr_setflags(
        &attributes_, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    posix_spawn_file_actions_init(&actions_);
    if (launch_.starts_in_scratch) {
      posix_spawn_file_actions_addchdir_np(&actions_, launch_.scratch_folder.c_str());
    }
  }

  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;
  ~Supervisor() {
    posix_spawn_file_actions_destroy(&actions_);
    posix_spawnattr_destroy(&attributes_);
  }

  RunRecord run(double cpu_seconds_max) {
    RunRecord record;
    folder_.prepare();
    pid_t child = 0;
    record.start_error =
        posix_spawn(&child, words_[0], &actions_, &attributes_, words_.data(), environ);
    if (record.start_error == 0) {
      LimitWatch watch{cpu_seconds_max, launch_.memory_bytes_max};
      record.stop = wait_for(child, watch);
      const TreeEnd end = end_tree(child);
      const double cpu_seconds_before = std::exchange(cpu_seconds_, cpu_seconds_of_children());
      record.status = end.status;
      record.cpu_seconds = cpu_seconds_ - cpu_seconds_before;
      record.memory_bytes = std::max(end.peak_memory_bytes, watch.peak_memory_bytes());
    }
    folder_.clean_up().copy(record.left_file.data(), record.left_file.size() - 1);
    return record;
  }

 private:
  Stop wait_for(pid_t child, LimitWatch& watch) const {
    double last_sample = now_seconds();
    while (true) {
      std::array<pollfd, 2> events{{{child_events_.get(), POLLIN, 0}, {channel_, POLLIN, 0}}};
      poll(events.data(), events.size(), sample_milliseconds);
      // The harness is gone or interrupted. Nobody will read the record.
      if (events[1].revents != 0) return Stop::wall_time;
      if (signalfd_siginfo event{}; events[0].revents != 0) {
        if (read(child_events_.get(), &event, sizeof event) > 0 && has_ended(child))
          return Stop::none;
      }
      const double seconds = now_seconds() - last_sample;
      if (seconds * 1000 < sample_milliseconds) continue;
      last_sample += seconds;
      // A long gap means that we were suspended too.
      const Stop stop =
          watch.observe(sample_tree(child), size_of(STDOUT_FILENO), std::min(seconds, 0.1));
      if (stop != Stop::none) return has_ended(child) ? Stop::none : stop;
    }
  }

  Launch launch_;
  int channel_;
  CaseFolder folder_{launch_.scratch_folder};
  std::vector<char*> words_;
  posix_spawnattr_t attributes_{};
  posix_spawn_file_actions_t actions_{};
  Descriptor child_events_;
  double cpu_seconds_ = 0;
};

}  // namespace

void supervise(const Launch& launch, int channel) {
  Supervisor supervisor{launch, channel};
  double cpu_seconds_max = 0;
  while (read(channel, &cpu_seconds_max, sizeof cpu_seconds_max) > 0) {
    if (cpu_seconds_max == dismissal) return;
    const RunRecord record = supervisor.run(cpu_seconds_max);
    send(channel, &record, sizeof record, MSG_NOSIGNAL);
  }
  remove_folder(std::filesystem::path{launch.scratch_folder}.parent_path());
}

}  // namespace stepcheck
