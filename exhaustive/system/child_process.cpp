#include "exhaustive/system/child_process.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include "exhaustive/system/errors.hpp"

namespace stepcheck {

ChildProcess::ChildProcess(const std::function<void()>& work) : id_(fork()) {
  if (id_ < 0) throw_errno("cannot start a process");
  if (id_ > 0) return;
  // The parent's destructors and exit handlers are not the child's to run.
  try {
    work();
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
  int status = 0;
  while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
  }
  id_ = 0;
  return status;
}

}  // namespace stepcheck
