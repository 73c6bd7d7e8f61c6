#include "exhaustive/system/child_process.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstdlib>

namespace stepcheck {
namespace {

// `move` is send or recv. Returns whether all the bytes went.
bool transfer(auto move, const Descriptor& socket, auto* bytes, std::size_t size) {
  for (std::size_t done = 0; done < size;) {
    const ssize_t count = move(socket.get(), bytes + done, size - done, MSG_NOSIGNAL);
    if (count == 0 || (count < 0 && errno != EINTR)) return false;
    if (count > 0) done += static_cast<std::size_t>(count);
  }
  return true;
}

}  // namespace

void Channel::send(std::string_view message) const {
  const std::size_t size = message.size();
  const std::string bytes =
      std::string{reinterpret_cast<const char*>(&size), sizeof size}.append(message);
  transfer(::send, socket, bytes.data(), bytes.size());
}

std::optional<std::string> Channel::receive() const {
  std::size_t size = 0;
  if (!transfer(::recv, socket, reinterpret_cast<char*>(&size), sizeof size)) return std::nullopt;
  std::string message(size, '\0');
  if (!transfer(::recv, socket, message.data(), size)) return std::nullopt;
  return message;
}

bool Channel::wait(double seconds) const {
  pollfd watched{socket.get(), POLLIN, 0};
  return poll(&watched, 1, static_cast<int>(seconds * 1000)) > 0;
}

ChildProcess::ChildProcess(const std::function<void(const Channel&)>& work) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw_errno("cannot make a channel to a process");
  }
  channel_.socket = Descriptor{ends[0]};
  const Channel far_end{Descriptor{ends[1]}};
  id_ = fork();
  if (id_ < 0) throw_errno("cannot start a process");
  if (id_ > 0) return;
  channel_.socket.close();
  // The parent's destructors and exit handlers are not the child's to run.
  try {
    work(far_end);
  } catch (...) {
    _exit(EXIT_FAILURE);
  }
  _exit(EXIT_SUCCESS);
}

ChildProcess::~ChildProcess() {
  if (id_ == 0) return;
  kill(id_, SIGKILL);
  wait();
}

int ChildProcess::wait() {
  shutdown(channel_.socket.get(), SHUT_RDWR);
  int status = 0;
  while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
  }
  id_ = 0;
  return status;
}

}  // namespace stepcheck
