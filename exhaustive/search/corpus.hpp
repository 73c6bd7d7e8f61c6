// The smallest input for each behaviour that has been seen, as in libFuzzer, and changes to them.
#pragma once

#include "exhaustive/search/tracer.hpp"

namespace stepcheck {

// Time in basic blocks, and memory in bytes.
using Costs = std::array<std::uint64_t, 2>;

class Corpus {
 public:
  struct Entry {
    std::string input;
    Costs costs{};
    std::vector<std::pair<std::int64_t, std::int64_t>> comparisons;
    std::size_t features_held = 0;
  };

  explicit Corpus(const Guidance& guidance) : guidance_(guidance) {}

  // Whether it shows a new behaviour, or is shorter than the input that has shown one.
  [[nodiscard]] bool would_keep(std::string_view input, const Trace& trace) const;
  [[nodiscard]] bool holds(std::string_view input) const;
  void offer(const std::string& input, const Trace& trace, const Costs& costs);

  [[nodiscard]] std::size_t size() const { return kept_.size(); }
  // It must not be empty.
  [[nodiscard]] const Entry& draw(RandomStream& random) const;
  // It is seldom more than `room_bytes` longer than its origin.
  [[nodiscard]] std::string mutant(RandomStream& random, std::uint64_t room_bytes) const;

 private:
  struct Holder {
    std::uint32_t bytes = UINT32_MAX;
    std::uint32_t entry = 0;
  };

  void release(std::uint32_t entry);

  const Guidance& guidance_;
  // By feature. Two features that share a place count as one.
  std::vector<Holder> holders_ = std::vector<Holder>(std::size_t{1} << 18U);
  std::vector<Entry> entries_;
  // The entries that hold a feature, oldest first, and the places of the others.
  std::vector<std::uint32_t> kept_, free_;
};

}  // namespace stepcheck
