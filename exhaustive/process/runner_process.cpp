#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <filesystem>

#include "exhaustive/process/case_folder.hpp"
#include "exhaustive/process/limit_watch.hpp"
#include "exhaustive/process/process_runner.hpp"
#include "exhaustive/system/clock.hpp"
#include "exhaustive/system/cores.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/scratch_folder.hpp"
#include "exhaustive/system/signals.hpp"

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

// In a group of its own, with every signal as a shell would leave it. Returns the error number.
int spawn(pid_t& child, char* const* words, const char* folder) {
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    if (ftruncate(stream, 0) != 0) return errno;
  }
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) lseek(stream, 0, SEEK_SET);
  posix_spawnattr_t attributes{};
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
  posix_spawn_file_actions_t actions{};
  posix_spawn_file_actions_init(&actions);
  if (folder != nullptr) posix_spawn_file_actions_addchdir_np(&actions, folder);
  const int error = posix_spawn(&child, words[0], &actions, &attributes, words, environ);
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  return error;
}

Stop wait_for(pid_t child, LimitWatch& watch, int child_events, int channel) {
  for (double last_sample = now_seconds();;) {
    std::array<pollfd, 2> events{{{child_events, POLLIN, 0}, {channel, POLLIN, 0}}};
    poll(events.data(), events.size(), sample_milliseconds);
    // The harness is interrupted, is gone, or has gone on. Nobody will use the record.
    if (interrupted() || events[1].revents != 0) return Stop::wall_time;
    if (signalfd_siginfo event{}; events[0].revents != 0) {
      if (read(child_events, &event, sizeof event) > 0 && has_ended(child)) return Stop::none;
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

// What every program inherits. Returns a descriptor that is readable when one may have ended.
Descriptor prepare_for_programs(const std::string& folder) {
  // Out of the terminal's reach: Ctrl-C must not end us before we have ended the program.
  setpgid(0, 0);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  use_all_cores();
  set_limit(RLIMIT_STACK, stack_bytes);
  set_limit(RLIMIT_CORE, 0);
  setenv("ONLINE_JUDGE", "1", 1);
  setenv("TMPDIR", folder.c_str(), 1);
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  sigprocmask(SIG_BLOCK, &signals, nullptr);
  return Descriptor{signalfd(-1, &signals, SFD_CLOEXEC)};
}

}  // namespace

void serve_runs(const Channel& channel, const std::string& folder) {
  const Descriptor child_events = prepare_for_programs(folder);
  CaseFolder case_folder{folder};
  double cpu_seconds_before = 0;
  while (auto request = channel.receive()) {
    RunRecord run;
    std::memcpy(static_cast<void*>(&run), request->data(), sizeof run);
    std::vector<char*> words;
    for (std::size_t at = sizeof run; at < request->size(); at = request->find('\0', at) + 1) {
      words.push_back(request->data() + at);
    }
    words.push_back(nullptr);
    set_limit(RLIMIT_FSIZE, run.limits.file_bytes);
    run.folder_error = case_folder.prepare();
    pid_t child = 0;
    run.start_error =
        spawn(child, words.data(), run.limits.in_empty_folder ? folder.c_str() : nullptr);
    if (run.start_error == 0) {
      LimitWatch watch{run.limits.cpu_seconds, run.limits.memory_bytes};
      run.stop = wait_for(child, watch, child_events.get(), channel.socket.get());
      const TreeEnd end = end_tree(child);
      run.status = end.status;
      run.cpu_seconds = cpu_seconds_of_children() - cpu_seconds_before;
      cpu_seconds_before += run.cpu_seconds;
      run.memory_bytes = std::max(end.peak_memory_bytes, watch.peak_memory_bytes());
    }
    case_folder.clean_up().copy(run.left_file.data(), run.left_file.size() - 1);
    channel.send({reinterpret_cast<const char*>(&run), sizeof run});
  }
  remove_folder(std::filesystem::path{folder}.parent_path());
}

}  // namespace stepcheck
