#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace stepcheck {

// A plan may grow well past its problem's limit, so that a report can say by how much it missed.
constexpr std::size_t steps_kept_max(std::size_t step_limit) { return 10 * step_limit; }

// Unwinds a solver that never stops. It is no std::exception, so that solvers do not catch it.
struct PlanCutOff {};

// A list of moves that stops growing at `Capacity`.
template <class Move, std::size_t Capacity>
class Moves {
 public:
  // For solvers.
  void add(Move move) {
    if (!try_add(move)) throw PlanCutOff{};
  }

  // For each of the lowest `count` bits, lowest first, adds the move that the bit's value picks.
  void add_by_bits(std::uint64_t bits, std::size_t count, const std::array<Move, 2>& moves) {
    // Whole chunks, even past the end, since a loop of uneven length is often mispredicted.
    constexpr std::size_t chunk = 8;
    if (storage_.size() - size_ < count + chunk) {
      for (std::size_t at = 0; at < count; ++at) add(moves[(bits >> at) & 1U]);
      return;
    }
    Move* const room = storage_.data() + size_;
    size_ += count;
    for (std::size_t first = 0; first == 0 || first < count; first += chunk, bits >>= chunk) {
#pragma GCC unroll 8
      for (std::size_t at = 0; at < chunk; ++at) room[first + at] = moves[(bits >> at) & 1U];
    }
  }

  // For readers, which go on to see whether the rest of the text is well-formed.
  bool try_add(Move move) {
    if (size_ == storage_.size() && !grow()) return false;
    storage_[size_++] = move;
    return true;
  }

  void remove_last() { size_ -= size_ == 0 ? 0 : 1; }

  void clear() {
    size_ = 0;
    cut_off_ = false;
  }

  [[nodiscard]] bool cut_off() const { return cut_off_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] const Move* begin() const { return storage_.data(); }
  [[nodiscard]] const Move* end() const { return storage_.data() + size_; }
  [[nodiscard]] const Move& back() const { return storage_[size_ - 1]; }
  const Move& operator[](std::size_t step) const { return storage_[step]; }
  Move& operator[](std::size_t step) { return storage_[step]; }

  bool operator==(const Moves& other) const {
    return cut_off_ == other.cut_off_ && std::ranges::equal(*this, other);
  }

 private:
  // Sizing the storage here leaves one comparison for each move added.
  [[gnu::noinline]] bool grow() {
    cut_off_ = size_ == Capacity;
    storage_.resize(std::min(2 * size_ + 32, Capacity));
    return !cut_off_;
  }

  std::vector<Move> storage_;
  std::size_t size_ = 0;
  bool cut_off_ = false;
};

}  // namespace stepcheck
