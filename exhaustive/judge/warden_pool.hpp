#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "exhaustive/judge/warden.hpp"

namespace stepcheck {

// Lends each thread a warden. It must have been given one for every thread that borrows at once.
class WardenPool {
 public:
  using Loan = std::unique_ptr<Warden, std::function<void(Warden*)>>;

  void add(std::unique_ptr<Warden> warden) {
    const std::lock_guard lock{mutex_};
    idle_.push_back(std::move(warden));
  }

  Loan borrow() {
    const std::lock_guard lock{mutex_};
    Loan loan{idle_.at(idle_.size() - 1).release(),
              [this](Warden* warden) { add(std::unique_ptr<Warden>{warden}); }};
    idle_.pop_back();
    return loan;
  }

 private:
  std::mutex mutex_;
  std::vector<std::unique_ptr<Warden>> idle_;
};

}  // namespace stepcheck
