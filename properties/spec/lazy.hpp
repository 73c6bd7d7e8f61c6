#pragma once

#include <unistd.h>

#include <atomic>
#include <chrono>
#include <memory>
#include <thread>

namespace stepcheck::spec {

// A value that one thread makes when it is first needed, or when the last one no longer serves.
// A mutex would stay locked in a child that was forked meanwhile, so the lock names its process.
template <class Value>
class Lazy {
 public:
  template <class Serves, class Make>
  const Value& get(Serves serves, Make make) const {
    for (;; std::this_thread::sleep_for(std::chrono::milliseconds{1})) {
      if (const Value* value = latest_; value != nullptr && serves(*value)) return *value;
      if (const pid_t self = getpid(); maker_.exchange(self) != self) break;
    }
    const auto unlock = [](std::atomic<pid_t>* maker) { *maker = 0; };
    const std::unique_ptr<std::atomic<pid_t>, decltype(unlock)> lock{&maker_, unlock};
    if (const Value* value = latest_; value != nullptr && serves(*value)) return *value;
    // Other threads may still be reading the earlier ones.
    owned_.reset(new Made{make(), std::move(owned_)});
    latest_ = &owned_->value;
    return owned_->value;
  }

  template <class Make>
  const Value& get(Make make) const {
    return get([](const Value&) { return true; }, make);
  }

 private:
  struct Made {
    Value value;
    std::unique_ptr<Made> earlier;
  };

  mutable std::atomic<const Value*> latest_ = nullptr;
  mutable std::atomic<pid_t> maker_ = 0;
  mutable std::unique_ptr<Made> owned_;
};

}  // namespace stepcheck::spec
