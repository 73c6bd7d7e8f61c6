#pragma once

#include <sys/types.h>

#include <functional>

namespace stepcheck {

// A fork of this process that runs `work` and exits. It is killed unless it is waited for.
class ChildProcess {
 public:
  explicit ChildProcess(const std::function<void()>& work);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  // Returns the status from waitpid.
  int wait();

 private:
  pid_t id_;
};

}  // namespace stepcheck
