// What a folder's programs have said of an input, so that each solution after the first gets it for
// nothing. All threads and later forks share it. Once it is full, it keeps no more.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <string>

#include "exhaustive/system/descriptor.hpp"

namespace stepcheck {

class Memo {
 public:
  // It makes that file, and keeps it below `bytes_max`.
  explicit Memo(const std::string& path, std::uint64_t bytes_max = std::uint64_t{256} << 20U);

  // `question` tells apart what is asked of one input.
  std::string get(std::uint64_t question, std::string_view input,
                  const std::function<std::string()>& work_out) const;

 private:
  struct Slot {
    // The key has 128 bits. Whoever sets the first half owns the slot, and sets the second last.
    std::atomic<std::uint64_t> claimed_by;
    std::atomic<std::uint64_t> ready_for;
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
  };

  Descriptor file_;
  std::uint64_t bytes_max_;
  std::shared_ptr<Slot> slots_;
  std::shared_ptr<std::atomic<std::uint64_t>> bytes_used_;
};

}  // namespace stepcheck
