#include "exhaustive/judge/warden.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "exhaustive/judge/supervisor.hpp"
#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/signals.hpp"
#include "properties/core/reader.hpp"

namespace stepcheck {
namespace {

constexpr std::uint64_t excerpt_bytes = mebibyte;

Descriptor memory_file() {
  Descriptor file{memfd_create("stepcheck", MFD_CLOEXEC)};
  if (!file.is_open()) throw_errno("cannot make a file in memory");
  return file;
}

void refill(const Descriptor& file, std::string_view bytes) {
  if (ftruncate(file.get(), 0) != 0 || lseek(file.get(), 0, SEEK_SET) != 0 ||
      (!bytes.empty() && pwrite(file.get(), bytes.data(), bytes.size(), 0) != std::ssize(bytes))) {
    throw_errno("cannot write a file in memory");
  }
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
Stop stop_in_hindsight(const RunRecord& record, const Launch& launch, std::uint64_t output_bytes,
                       double cpu_seconds_max) {
  if (record.memory_bytes > launch.memory_bytes_max) return Stop::memory;
  const bool file_too_large = WIFSIGNALED(record.status) && WTERMSIG(record.status) == SIGXFSZ;
  if (output_bytes > text_bytes_max || file_too_large) return Stop::output;
  return record.stop == Stop::none && record.cpu_seconds > cpu_seconds_max ? Stop::cpu_time
                                                                           : record.stop;
}

}  // namespace

Warden::Warden(const Launch& launch)
    : launch_(launch), input_(memory_file()), output_(memory_file()), errors_(memory_file()) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw_errno("cannot make a channel");
  }
  channel_ = Descriptor{ends[0]};
  const Descriptor far_end{ends[1]};
  process_.emplace([&] {
    constexpr int channel = STDERR_FILENO + 1;
    dup2(input_.get(), STDIN_FILENO);
    dup2(output_.get(), STDOUT_FILENO);
    dup2(errors_.get(), STDERR_FILENO);
    dup3(far_end.get(), channel, O_CLOEXEC);
    closefrom(channel + 1);
    supervise(launch, channel);
  });
}

Warden::~Warden() { dismiss(); }

void Warden::dismiss() {
  if (!process_) return;
  send(channel_.get(), &dismissal, sizeof dismissal, MSG_NOSIGNAL);
  process_->wait();
  process_.reset();
}

RunRecord Warden::await_record() {
  for (pollfd watched{channel_.get(), POLLIN, 0}; poll(&watched, 1, 50) <= 0;) {
    if (!interrupted()) continue;
    dismiss();
    throw Interrupted{};
  }
  RunRecord record;
  if (read(channel_.get(), &record, sizeof record) != sizeof record) {
    throw std::runtime_error("the process that watches the program was killed");
  }
  return record;
}

Run Warden::run(std::string_view input, double cpu_seconds_max) {
  if (interrupted()) throw Interrupted{};
  refill(input_, input);
  refill(output_, {});
  refill(errors_, {});
  send(channel_.get(), &cpu_seconds_max, sizeof cpu_seconds_max, MSG_NOSIGNAL);
  RunRecord record = await_record();
  if (record.start_error != 0) {
    throw Refusal("cannot run " + launch_.words.front() + ": " +
                  std::generic_category().message(record.start_error) +
                  (record.start_error == ENOENT ? " (is its interpreter missing?)" : ""));
  }
  const std::uint64_t size = size_of(output_.get());
  record.stop = stop_in_hindsight(record, launch_, size, cpu_seconds_max);
  return {record,
          read_part(output_, 0, record.stop == Stop::none ? size : std::min(size, excerpt_bytes)),
          read_both_ends(errors_)};
}

}  // namespace stepcheck
