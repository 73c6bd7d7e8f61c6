#pragma once

#include <sys/mman.h>
#include <sys/types.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "exhaustive/system/descriptor.hpp"
#include "exhaustive/system/errors.hpp"

namespace stepcheck {

// One end of a socket that carries whole messages.
struct Channel {
  Descriptor socket;

  // To a process that is gone, it sends nothing.
  void send(std::string_view message) const;
  // Empty once the other process is gone.
  [[nodiscard]] std::optional<std::string> receive() const;
  // Whether `receive` has something to say within that time.
  [[nodiscard]] bool wait(double seconds) const;
};

// A fork of this process that runs `work` and exits. It is killed unless it is waited for.
// The forking process must have no other thread.
class ChildProcess {
 public:
  explicit ChildProcess(const std::function<void(const Channel&)>& work);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  [[nodiscard]] const Channel& channel() const { return channel_; }
  // Hangs up, and returns the status from waitpid.
  int wait();

 private:
  Channel channel_;
  pid_t id_ = 0;
};

// Values that stay one and the same in processes that are forked later.
template <class Value>
std::shared_ptr<Value> shared_with_forks(std::size_t count = 1) {
  const std::size_t size = count * sizeof(Value);
  void* const pages =
      mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED) throw_errno("cannot get memory");
  std::uninitialized_value_construct_n(static_cast<Value*>(pages), count);
  return {static_cast<Value*>(pages), [size](Value* values) { munmap(values, size); }};
}

}  // namespace stepcheck
