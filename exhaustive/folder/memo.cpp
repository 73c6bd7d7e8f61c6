#include "exhaustive/folder/memo.hpp"

#include <fcntl.h>
#include <unistd.h>

#include "exhaustive/system/child_process.hpp"
#include "properties/core/hash.hpp"

namespace stepcheck {
namespace {

constexpr std::size_t slot_count = std::size_t{1} << 16U;
constexpr std::size_t probes_max = 8;

}  // namespace

Memo::Memo(const std::string& path, std::uint64_t bytes_max)
    : file_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)),
      bytes_max_(bytes_max),
      slots_(shared_with_forks<Slot>(slot_count)),
      bytes_used_(shared_with_forks<std::atomic<std::uint64_t>>()) {
  if (!file_.is_open()) throw_errno("cannot write " + path);
}

std::string Memo::get(std::uint64_t question, std::string_view input,
                      const std::function<std::string()>& work_out) const {
  const XXH128_hash_t hash = XXH3_128bits_withSeed(input.data(), input.size(), question);
  const std::uint64_t first_half = hash.low64 | 1U;
  const std::uint64_t second_half = hash.high64 | 1U;
  for (std::size_t probe = 0; probe < probes_max; ++probe) {
    Slot& slot = slots_.get()[(first_half / 2 + probe) % slot_count];
    if (slot.claimed_by == first_half && slot.ready_for == second_half) {
      std::string answer(slot.size, '\0');
      if (pread(file_.get(), answer.data(), answer.size(), static_cast<off_t>(slot.offset)) !=
          std::ssize(answer))
        break;
      return answer;
    }
    if (std::uint64_t free = 0; !slot.claimed_by.compare_exchange_strong(free, first_half))
      continue;
    std::string answer = work_out();
    slot.size = answer.size();
    slot.offset = bytes_used_->fetch_add(answer.size());
    if (slot.offset + slot.size <= bytes_max_ &&
        pwrite(file_.get(), answer.data(), answer.size(), static_cast<off_t>(slot.offset)) ==
            std::ssize(answer)) {
      slot.ready_for = second_half;
    }
    return answer;
  }
  return work_out();
}

}  // namespace stepcheck
