#include "exhaustive/process/launcher.hpp"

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

#include "exhaustive/system/clock.hpp"
#include "exhaustive/system/cores.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/scratch_folder.hpp"
#include "exhaustive/system/signals.hpp"

namespace stepcheck {
namespace {

// Sampling a JVM's many threads more often would slow it noticeably.
constexpr int sample_milliseconds = 40;
// For a lowered limit on output. The limit on file sizes would also hit standard error, and a JVM
// prints on in spite of it.
constexpr int output_milliseconds = 2;

void set_limit(decltype(RLIMIT_STACK) resource, std::uint64_t wanted) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min<rlim_t>(wanted, limit.rlim_max);
  setrlimit(resource, &limit);
}

bool is_assignment(std::string_view word) {
  const std::size_t end = word.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_");
  return end != std::string_view::npos && word[end] == '=';
}

// Ours, with these in place of any of the same names. It ends in null.
std::vector<char*> environment_with(std::span<char*> assignments) {
  std::vector<char*> all{assignments.begin(), assignments.end()};
  for (char** ours = environ; *ours != nullptr; ++ours) {
    const auto replaces = [&](const char* theirs) {
      return std::strncmp(*ours, theirs, std::strcspn(theirs, "=") + 1) == 0;
    };
    if (std::ranges::none_of(assignments, replaces)) all.push_back(*ours);
  }
  all.push_back(nullptr);
  return all;
}

}  // namespace

int reset_streams() {
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    if (ftruncate(stream, 0) != 0) return errno;
  }
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) lseek(stream, 0, SEEK_SET);
  return 0;
}

bool has_ended(pid_t child) {
  siginfo_t info{};
  return waitid(P_PID, static_cast<id_t>(child), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
         info.si_pid != 0;
}

Launcher::Launcher(const Channel& channel, std::string folder)
    : channel_(channel), folder_(std::move(folder)) {
  // Out of the terminal's reach: Ctrl-C must not end us before we have ended the program.
  setpgid(0, 0);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  use_all_cores();
  set_limit(RLIMIT_STACK, stack_bytes);
  set_limit(RLIMIT_CORE, 0);
  setenv("ONLINE_JUDGE", "1", 1);
  // PyPy would size its heap by the processor's cache, so a verdict would depend on the machine.
  setenv("PYPY_GC_NURSERY", "4M", 0);
  setenv("TMPDIR", folder_.c_str(), 1);
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  sigprocmask(SIG_BLOCK, &signals, nullptr);
  child_events_ = Descriptor{signalfd(-1, &signals, SFD_CLOEXEC)};
}

Launcher::~Launcher() { remove_folder(std::filesystem::path{folder_}.parent_path()); }

std::optional<Request> Launcher::receive() const {
  const auto bytes = channel_.receive();
  if (!bytes) return std::nullopt;
  Request request;
  std::memcpy(static_cast<void*>(&request.run), bytes->data(), sizeof request.run);
  for (std::size_t at = sizeof request.run; at < bytes->size(); at = bytes->find('\0', at) + 1) {
    request.words.emplace_back(bytes->data() + at);
  }
  return request;
}

void Launcher::answer(const RunRecord& run) const {
  channel_.send({reinterpret_cast<const char*>(&run), sizeof run});
}

int Launcher::spawn(pid_t& child, Request request, std::span<const int> extra) const {
  if (const int error = reset_streams()) return error;
  set_limit(RLIMIT_FSIZE, request.run.limits.file_bytes);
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
  if (request.run.limits.in_empty_folder) {
    posix_spawn_file_actions_addchdir_np(&actions, folder_.c_str());
  }
  for (int number = STDERR_FILENO; const int descriptor : extra) {
    posix_spawn_file_actions_adddup2(&actions, descriptor, ++number);
  }
  std::vector<char*> words(request.words.size() + 1);
  std::ranges::transform(request.words, words.begin(), [](auto& word) { return word.data(); });
  const auto program = std::find_if_not(words.begin(), words.end() - 2, is_assignment);
  const int error = posix_spawn(&child, *program, &actions, &attributes, &*program,
                                environment_with({words.begin(), program}).data());
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  return error;
}

void Launcher::watch(const Watched& watched, RunRecord& run) const {
  LimitWatch watch{run.limits.cpu_seconds, run.limits.memory_bytes};
  run.stop = wait_for(watched, run.limits, watch);
  run.memory_bytes = watch.peak_memory_bytes();
}

Stop Launcher::wait_for(const Watched& watched, const Limits& limits, LimitWatch& watch) const {
  const bool lowered = limits.output_bytes < text_bytes_max;
  for (double last_sample = now_seconds();;) {
    std::array<pollfd, 3> events{{{child_events_.get(), POLLIN, 0},
                                  {channel_.socket.get(), POLLIN, 0},
                                  {watched.reply, POLLIN, 0}}};
    poll(events.data(), events.size(), lowered ? output_milliseconds : sample_milliseconds);
    // The harness is interrupted, is gone, or has gone on. Nobody will use the record.
    if (interrupted() || events[1].revents != 0) return Stop::wall_time;
    if (events[2].revents != 0) return Stop::none;
    if (signalfd_siginfo event{}; events[0].revents != 0) {
      if (read(child_events_.get(), &event, sizeof event) > 0 && has_ended(watched.child))
        return Stop::none;
    }
    if (lowered && size_of(STDOUT_FILENO) > limits.output_bytes) return Stop::output;
    const double seconds = now_seconds() - last_sample;
    if (seconds * 1000 < sample_milliseconds) continue;
    last_sample += seconds;
    TreeSample tree = sample_tree(watched.child);
    tree.cpu_seconds -= watched.cpu_seconds_before;
    // A long gap means that we were suspended too.
    const Stop stop = watch.observe(tree, size_of(STDOUT_FILENO), std::min(seconds, 0.1));
    if (stop != Stop::none) return has_ended(watched.child) ? Stop::none : stop;
  }
}

}  // namespace stepcheck
