#include "exhaustive/program/runner/process_runner.hpp"

#include <fcntl.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstring>

#include "exhaustive/system/clock.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/signals.hpp"

namespace stepcheck {
namespace {

constexpr std::uint64_t excerpt_bytes = mebibyte;

Descriptor memory_file() {
  Descriptor file{memfd_create("stepcheck", MFD_CLOEXEC)};
  if (!file.is_open()) throw_errno("cannot make a file in memory");
  return file;
}

// It is shorter if the file is.
std::string read_part(const Descriptor& file, std::uint64_t first, std::uint64_t size) {
  std::string bytes(size, '\0');
  std::uint64_t done = 0;
  for (ssize_t count = 1; done < size && count > 0; done += static_cast<std::uint64_t>(count)) {
    count = pread(file.get(), &bytes[done], size - done, static_cast<off_t>(first + done));
    if (count < 0) throw_errno("cannot read a file in memory");
  }
  bytes.resize(done);
  return bytes;
}

std::string read_both_ends(const Descriptor& file) {
  const std::uint64_t size = size_of(file.get());
  if (size <= 2 * excerpt_bytes) return read_part(file, 0, size);
  return read_part(file, 0, excerpt_bytes) + "\n...\n" +
         read_part(file, size - excerpt_bytes, excerpt_bytes);
}

std::optional<RunRecord> record_in(std::string_view message, double asked_at) {
  RunRecord record;
  if (message.size() != sizeof record) return std::nullopt;
  std::memcpy(static_cast<void*>(&record), message.data(), sizeof record);
  return record.asked_at == asked_at ? std::optional{record} : std::nullopt;
}

// A program may pass a limit and end between two samples.
Stop stop_in_hindsight(const RunRecord& run, std::uint64_t output_bytes) {
  if (run.memory_bytes > run.limits.memory_bytes) return Stop::memory;
  const bool file_too_large = WIFSIGNALED(run.status) && WTERMSIG(run.status) == SIGXFSZ;
  if (output_bytes > run.limits.output_bytes || file_too_large) return Stop::output;
  return run.stop == Stop::none && run.cpu_seconds > run.limits.cpu_seconds ? Stop::cpu_time
                                                                            : run.stop;
}

}  // namespace

ProcessRunner::ProcessRunner(const std::string& folder, decltype(&serve_runs) serve)
    : folder_(folder),
      input_(memory_file()),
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

double ProcessRunner::ask(RunRecord asked, const Words& words) const {
  asked.asked_at = now_seconds();
  std::string request{reinterpret_cast<const char*>(&asked), sizeof asked};
  for (const std::string& word : words) request += word + '\0';
  process_.channel().send(request);
  return asked.asked_at;
}

std::string ProcessRunner::receive() const {
  auto message = process_.channel().receive();
  throw_if_interrupted();
  if (!message) throw std::runtime_error("the process that watches the program was killed");
  return std::move(*message);
}

void ProcessRunner::end_all() const {
  for (const double asked_at = ask({}, {}); !record_in(receive(), asked_at);) {
  }
}

Run ProcessRunner::call(const Words& words, const Limits& limits, const Call& call) const {
  return StartedRun{*this, words, limits, call}.finish();
}

StartedRun::StartedRun(const ProcessRunner& runner, const Words& words, const Limits& limits,
                       const Call& call)
    : runner_(runner), call_(call) {
  throw_if_interrupted();
  if (runner.in_use_->exchange(true)) {
    runner.end_all();
    std::ignore = runner.folder_.clear();
  }
  runner.folder_.fill(call);
  lseek(runner.input_.get(), 0, SEEK_SET);
  write_descriptor(runner.input_.get(), call.input, "a file in memory");
  if (ftruncate(runner.input_.get(), std::ssize(call.input)) != 0)
    throw_errno("cannot write a file in memory");
  asked_at_ = runner.ask({.limits = limits, .argument_count = call.arguments.size()},
                         concatenated({words, call.arguments}));
}

std::string StartedRun::receive() {
  std::string message = runner_.receive();
  record_ = record_in(message, asked_at_);
  return message;
}

bool StartedRun::has_ended() {
  while (!record_ && runner_.process_.channel().wait(0)) receive();
  return record_.has_value();
}

Activity StartedRun::activity(ino_t pipe) {
  if (!record_)
    runner_.process_.channel().send({reinterpret_cast<const char*>(&pipe), sizeof pipe});
  while (!record_) {
    if (const std::string message = receive(); message.size() == 1)
      return static_cast<Activity>(message.front());
  }
  return Activity::busy;
}

void StartedRun::stop() const {
  if (!record_) runner_.process_.channel().send("");
}

Run StartedRun::finish() {
  while (!record_) receive();
  Run run{*record_};
  const std::uint64_t size = size_of(runner_.output_.get());
  run.stop = stop_in_hindsight(run, size);
  run.output = read_part(runner_.output_, 0,
                         run.stop == Stop::output ? std::min(size, excerpt_bytes) : size);
  run.errors = read_both_ends(runner_.errors_);
  runner_.folder_.collect(call_, run);
  *runner_.in_use_ = false;
  return run;
}

}  // namespace stepcheck
