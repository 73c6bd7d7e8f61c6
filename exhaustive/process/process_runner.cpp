#include "exhaustive/process/process_runner.hpp"

#include <fcntl.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstring>

#include "exhaustive/system/clock.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/signals.hpp"
#include "properties/core/reader.hpp"

namespace stepcheck {
namespace {

constexpr std::uint64_t excerpt_bytes = mebibyte;

double& thread_total() {
  thread_local double seconds = 0;
  return seconds;
}

Descriptor memory_file() {
  Descriptor file{memfd_create("stepcheck", MFD_CLOEXEC)};
  if (!file.is_open()) throw_errno("cannot make a file in memory");
  return file;
}

std::string read_part(const Descriptor& file, std::uint64_t first, std::uint64_t size) {
  std::string bytes(size, '\0');
  if (size > 0 &&
      pread(file.get(), bytes.data(), size, static_cast<off_t>(first)) != std::ssize(bytes)) {
    throw_errno("cannot read a file in memory");
  }
  return bytes;
}

std::string read_both_ends(const Descriptor& file) {
  const std::uint64_t size = size_of(file.get());
  if (size <= 2 * excerpt_bytes) return read_part(file, 0, size);
  return read_part(file, 0, excerpt_bytes) + "\n...\n" +
         read_part(file, size - excerpt_bytes, excerpt_bytes);
}

// A program may pass a limit and end between two samples.
Stop stop_in_hindsight(const RunRecord& run, std::uint64_t output_bytes) {
  if (run.memory_bytes > run.limits.memory_bytes) return Stop::memory;
  const bool file_too_large = WIFSIGNALED(run.status) && WTERMSIG(run.status) == SIGXFSZ;
  if (output_bytes > std::min<std::uint64_t>(run.limits.output_bytes, text_bytes_max) ||
      file_too_large)
    return Stop::output;
  return run.stop == Stop::none && run.cpu_seconds > run.limits.cpu_seconds ? Stop::cpu_time
                                                                            : run.stop;
}

}  // namespace

double cpu_seconds_run_by_this_thread() { return thread_total(); }

ProcessRunner::ProcessRunner(const std::string& folder, decltype(&serve_runs) serve)
    : input_(memory_file()),
      output_(memory_file()),
      errors_(memory_file()),
      process_([&](const Channel& channel) {
        constexpr int socket = STDERR_FILENO + 1;
        dup2(input_.get(), STDIN_FILENO);
        dup2(output_.get(), STDOUT_FILENO);
        dup2(errors_.get(), STDERR_FILENO);
        dup3(channel.socket.get(), socket, O_CLOEXEC);
        closefrom(socket + 1);
        serve({Descriptor{socket}}, folder);
      }) {}

Run ProcessRunner::run(const Words& words, const Limits& limits, std::string_view input) const {
  throw_if_interrupted();
  if (pwrite(input_.get(), input.data(), input.size(), 0) != std::ssize(input) ||
      ftruncate(input_.get(), std::ssize(input)) != 0) {
    throw_errno("cannot write a file in memory");
  }
  const RunRecord asked{.asked_at = now_seconds(), .limits = limits};
  std::string request{reinterpret_cast<const char*>(&asked), sizeof asked};
  for (const std::string& word : words) request += word + '\0';
  process_.channel().send(request);
  RunRecord record;
  while (record.asked_at != asked.asked_at) {
    const auto answer = process_.channel().receive();
    throw_if_interrupted();
    if (!answer) throw std::runtime_error("the process that watches the program was killed");
    std::memcpy(static_cast<void*>(&record), answer->data(), sizeof record);
  }
  thread_total() += record.cpu_seconds;
  const std::uint64_t size = size_of(output_.get());
  record.stop = stop_in_hindsight(record, size);
  return {record,
          read_part(output_, 0, record.stop == Stop::none ? size : std::min(size, excerpt_bytes)),
          read_both_ends(errors_)};
}

}  // namespace stepcheck
