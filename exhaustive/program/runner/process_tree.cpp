#include "exhaustive/program/runner/process_tree.hpp"

#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <vector>

namespace stepcheck {
namespace {

// Of one process or thread, from its `stat` file as proc(5) describes it. All 0 if it is gone.
TreeSample read_stat(const std::string& folder) {
  std::string text;
  std::getline(std::ifstream{folder + "/stat"}, text, '\0');
  char state = 0;
  std::array<double, 4> ticks{};
  std::uint64_t pages = 0;
  // NOLINTNEXTLINE(*-number-conversion): what it does not read stays 0
  std::sscanf(
      text.substr(text.rfind(')') + 1).c_str(),
      " %c %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %lf %lf %lf %lf %*s %*s %*s %*s %*s %*s %lu",
      &state, ticks.data(), &ticks[1], &ticks[2], &ticks[3], &pages);
  return {(ticks[0] + ticks[1] + ticks[2] + ticks[3]) / static_cast<double>(sysconf(_SC_CLK_TCK)),
          pages * static_cast<std::uint64_t>(getpagesize()), state == 'R' || state == 'D'};
}

std::vector<std::string> threads_of(pid_t process) {
  std::vector<std::string> folders;
  std::error_code gone;
  for (std::filesystem::directory_iterator entry{fmt::format("/proc/{}/task", process), gone};
       entry != std::filesystem::directory_iterator{}; entry.increment(gone)) {
    folders.push_back(entry->path());
  }
  return folders;
}

std::vector<pid_t> children_of(pid_t process) {
  std::vector<pid_t> children;
  for (const std::string& thread : threads_of(process)) {
    std::ifstream file{thread + "/children"};
    children.insert(children.end(), std::istream_iterator<pid_t>{file}, {});
  }
  return children;
}

// From a file of lines such as "Pss: 12 kB". 0 for a process that is gone.
std::uint64_t bytes_listed(pid_t process, const char* name, std::string_view label) {
  std::ifstream file{fmt::format("/proc/{}/{}", process, name)};
  std::uint64_t kibibytes = 0;
  for (std::string word; file >> word && word != label;) {
  }
  return file >> kibibytes ? 1024 * kibibytes : 0;
}

// A page that several processes share is split among them.
std::uint64_t proportional_bytes(const std::vector<pid_t>& processes) {
  std::uint64_t total = 0;
  for (const pid_t process : processes) total += bytes_listed(process, "smaps_rollup", "Pss:");
  return total;
}

std::vector<pid_t> whole_tree(pid_t root) {
  std::vector<pid_t> processes = children_of(getpid());
  // A kernel may be built without the lists of children.
  if (processes.empty()) processes.push_back(root);
  for (std::size_t at = 0; at < processes.size(); ++at)
    std::ranges::copy(children_of(processes[at]), std::back_inserter(processes));
  return processes;
}

enum class Wait : std::uint8_t { other, input, clock };

// From the system call that a sleeping thread is in.
Wait wait_of(const std::string& thread, bool is_main, ino_t pipe) {
  long number = -1;
  std::array<std::uint64_t, 4> arguments{};
  std::ifstream file{thread + "/syscall"};
  file >> number >> std::hex;
  for (std::uint64_t& argument : arguments) file >> argument;
  if (number == SYS_read || number == SYS_readv) {
    struct stat status {};
    stat(fmt::format("{}/fd/{}", thread, arguments[0]).c_str(), &status);
    return S_ISFIFO(status.st_mode) && status.st_ino == pipe ? Wait::input : Wait::other;
  }
  if (number == SYS_nanosleep || number == SYS_clock_nanosleep) return Wait::clock;
  // An event loop, as in Node.js, with no timer but the distant ones of its runtime.
  constexpr std::uint32_t distant_milliseconds = 3'000;
  bool is_event_loop = number == SYS_epoll_pwait;
#ifdef SYS_epoll_wait
  is_event_loop = is_event_loop || number == SYS_epoll_wait;
#endif
  return is_main && is_event_loop && static_cast<std::uint32_t>(arguments[3]) > distant_milliseconds
             ? Wait::input
             : Wait::other;
}

}  // namespace

Activity activity_of_tree(pid_t root, ino_t pipe) {
  Wait wait = Wait::other;
  for (const pid_t process : whole_tree(root)) {
    for (const std::string& thread : threads_of(process)) {
      if (read_stat(thread).busy) return Activity::busy;
      wait = std::max(wait, wait_of(thread, thread.ends_with(fmt::format("/{}", process)), pipe));
    }
  }
  return wait == Wait::input ? Activity::reading : Activity::resting;
}

TreeSample sample_tree(pid_t root, std::uint64_t memory_limit) {
  const std::vector<pid_t> processes = whole_tree(root);
  TreeSample sample;
  std::uint64_t sum = 0;
  for (const pid_t process : processes) {
    const TreeSample own = read_stat(fmt::format("/proc/{}", process));
    sample.cpu_seconds += own.cpu_seconds;
    sample.resident_bytes = std::max(sample.resident_bytes, own.resident_bytes);
    sum += own.resident_bytes;
    const auto is_busy = [](const std::string& thread) { return read_stat(thread).busy; };
    sample.busy = sample.busy || own.busy || std::ranges::any_of(threads_of(process), is_busy);
  }
  // The kernel visits each page for this, which slows a compiler under its driver by a tenth.
  const std::uint64_t beside = sum - sample.resident_bytes;
  if (beside > sample.resident_bytes / 16 || (beside > 0 && sum > memory_limit)) {
    // Twice, since a process that ends between two readings leaves its share to be counted again.
    const std::uint64_t together =
        std::min(proportional_bytes(processes), proportional_bytes(processes));
    sample.resident_bytes = std::max(sample.resident_bytes, together);
  }
  return sample;
}

std::uint64_t peak_memory_of(pid_t process) { return bytes_listed(process, "status", "VmHWM:"); }

bool is_only_child(pid_t child) { return children_of(getpid()) == std::vector{child}; }

TreeEnd end_tree(pid_t root) {
  // Until it is reaped, no other process can take the root's id, or its group's.
  kill(-root, SIGKILL);
  kill(root, SIGKILL);
  int status = 0;
  rusage usage{};
  wait4(root, &status, 0, &usage);
  // Those that left the group become our children as their parents die.
  while (waitpid(-1, nullptr, WNOHANG) >= 0) {
    const std::vector<pid_t> children = children_of(getpid());
    if (children.empty()) break;
    for (const pid_t child : children) kill(child, SIGKILL);
    for (const pid_t child : children) waitpid(child, nullptr, 0);
  }
  return {status, static_cast<std::uint64_t>(usage.ru_maxrss) * 1024};
}

}  // namespace stepcheck
