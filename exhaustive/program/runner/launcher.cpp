#include "exhaustive/program/runner/launcher.hpp"

#include <fcntl.h>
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

// It stays there to be received.
std::size_t size_of_next_message(const Channel& channel) {
  std::size_t size = 0;
  recv(channel.socket.get(), &size, sizeof size, MSG_PEEK | MSG_WAITALL);
  return size;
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

// Each new thread reserves as much, and the kernel refuses more than the machine has.
std::uint64_t stack_bytes_for(std::uint64_t memory_bytes) {
  const auto machine_bytes = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES) * getpagesize());
  return std::min(memory_bytes, machine_bytes / 2 / mebibyte * mebibyte);
}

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
  auto bytes = channel_.receive();
  // What is shorter was meant for a run that has ended since.
  while (bytes && bytes->size() < sizeof(RunRecord)) bytes = channel_.receive();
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
  const Limits& limits = request.run.limits;
  set_limit(RLIMIT_STACK, limits.stack_bytes);
  set_limit(RLIMIT_FSIZE, std::max(limits.file_bytes, limits.output_bytes + 1));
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
  if (limits.in_empty_folder) {
    posix_spawn_file_actions_addchdir_np(&actions, folder_.c_str());
  }
  for (int number = STDERR_FILENO; const int descriptor : extra) {
    posix_spawn_file_actions_adddup2(&actions, descriptor, ++number);
  }
  if (Words& all = request.words; all.size() > 2 && all.rbegin()[1].starts_with("</proc/")) {
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, &all.rbegin()[1][1], O_RDONLY, 0);
    // To open a named pipe for writing alone would hang if its reader has died.
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, &all.back()[1], O_RDWR, 0);
    all.resize(all.size() - 2);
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
  LimitWatch watch{run.limits};
  run.stop = wait_for(watched, watch);
  run.memory_bytes = watch.peak_memory_bytes();
}

bool Launcher::answer_question(pid_t child) const {
  ino_t pipe = 0;
  if (size_of_next_message(channel_) != sizeof pipe) return false;
  channel_.receive().value_or("").copy(reinterpret_cast<char*>(&pipe), sizeof pipe);
  const Activity activity = activity_of_tree(child, pipe);
  channel_.send(std::string(1, static_cast<char>(has_ended(child) ? Activity::busy : activity)));
  return true;
}

Stop Launcher::wait_for(const Watched& watched, LimitWatch& watch) const {
  for (double last_sample = now_seconds();;) {
    std::array<pollfd, 3> events{{{child_events_.get(), POLLIN, 0},
                                  {channel_.socket.get(), POLLIN, 0},
                                  {watched.reply, POLLIN, 0}}};
    poll(events.data(), events.size(), sample_milliseconds);
    // The harness is interrupted, is gone, or has gone on. Nobody will use the record.
    if (interrupted() || (events[1].revents != 0 && !answer_question(watched.child)))
      return Stop::wall_time;
    if (events[2].revents != 0) return Stop::none;
    if (signalfd_siginfo event{}; events[0].revents != 0) {
      if (read(child_events_.get(), &event, sizeof event) > 0 && has_ended(watched.child))
        return Stop::none;
    }
    const double seconds = now_seconds() - last_sample;
    if (seconds * 1000 < sample_milliseconds) continue;
    last_sample += seconds;
    TreeSample tree = sample_tree(watched.child, watch.memory_limit());
    tree.cpu_seconds -= watched.cpu_seconds_before;
    // A long gap means that we were suspended too.
    const Stop stop = watch.observe(tree, size_of(STDOUT_FILENO), std::min(seconds, 0.1));
    if (stop != Stop::none) return has_ended(watched.child) ? Stop::none : stop;
  }
}

}  // namespace stepcheck
