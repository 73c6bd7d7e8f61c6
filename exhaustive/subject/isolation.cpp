#include "exhaustive/subject/isolation.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>

#include <array>
#include <csignal>
#include <cstring>

#include "exhaustive/subject/subject.hpp"
#include "exhaustive/system/child_process.hpp"
#include "exhaustive/system/descriptor.hpp"
#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/phrases.hpp"
#include "exhaustive/system/signals.hpp"

namespace stepcheck {
namespace {

// What the child sends, before the message and the output.
struct Header {
  Outcome outcome;
  std::uint64_t bad_move = 0;
  std::uint64_t case_in_file = 0;
  std::size_t message_size = 0;
  bool paths_disagree = false;
};

std::string pack(const Trial& trial) {
  const Verdict& verdict = trial.verdict;
  const Header header{trial.outcome, verdict.bad_move, verdict.case_in_file, verdict.message.size(),
                      trial.paths_disagree};
  std::string bytes(sizeof header, '\0');
  std::memcpy(bytes.data(), &header, sizeof header);
  return bytes + verdict.message + trial.output;
}

Trial unpack(const std::string& bytes) {
  Header header;
  std::memcpy(static_cast<void*>(&header), bytes.data(), sizeof header);
  return {.verdict = {header.outcome.kind, header.outcome.steps, header.bad_move,
                      header.case_in_file, bytes.substr(sizeof header, header.message_size)},
          .outcome = header.outcome,
          .output = bytes.substr(sizeof header + header.message_size),
          .paths_disagree = header.paths_disagree};
}

// Counts waits rather than reading a clock, so that a suspended machine is not taken for a hang.
bool wait_until_readable(const Descriptor& pipe, double seconds_max) {
  constexpr int wait_milliseconds = 50;
  for (int waits = 0; waits * wait_milliseconds < seconds_max * 1000; ++waits) {
    pollfd watched{pipe.get(), POLLIN, 0};
    if (poll(&watched, 1, wait_milliseconds) > 0) return true;
    if (interrupted()) throw Interrupted{};
  }
  return false;
}

}  // namespace

Trial run_isolated(const std::function<Trial()>& run, double seconds_max) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_errno("cannot make a pipe");
  const Descriptor from_child{ends[0]};
  Descriptor to_parent{ends[1]};
  ChildProcess child{[&] {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    prctl(PR_SET_DUMPABLE, 0);
    // Other threads' pipes must close when their own children end.
    constexpr int channel = STDERR_FILENO + 1;
    dup2(to_parent.get(), channel);
    closefrom(channel + 1);
    write_descriptor(channel, pack(run()));
  }};
  to_parent.close();
  if (!wait_until_readable(from_child, seconds_max)) {
    return failed_trial(Kind::time_limit,
                        "the solver hung: no answer within " + describe_seconds(seconds_max));
  }
  const std::string bytes = read_descriptor(from_child.get(), text_bytes_max);
  const int status = child.wait();
  if (status == 0 && bytes.size() >= sizeof(Header)) return unpack(bytes);
  return failed_trial(Kind::runtime_error, "the solver " + describe_ending(status));
}

}  // namespace stepcheck
