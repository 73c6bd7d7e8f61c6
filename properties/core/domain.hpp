// A domain is a name, a size, and a pure function from (seed, index) to an input. A seed keeps its
// meaning for good, so a changed function needs a new name.
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace stepcheck {

struct DomainOptions {
  std::uint64_t seed = 1;
  std::uint64_t small_max = 0;
};

// Keeps the size of a domain of triples within 63 bits.
inline constexpr std::uint64_t small_max_limit = 2'000'000;

enum class DomainUse : std::uint8_t {
  always,
  // Too large for a process a case: `judge` takes it only by name.
  sweep,
  // Whole files of cases that were tried one by one. Only `judge` takes it, and only once they
  // have passed, since a fault is plainer in a single case.
  judge_after_pass,
};

struct DomainInfo {
  std::string name;
  std::string summary;
  // Null for a sampled domain, which has as many cases as are asked for.
  std::uint64_t (*size)(const DomainOptions&) = nullptr;
  DomainUse use = DomainUse::always;
  // How many of its cases an exported test set takes at most, spread evenly if it is finite.
  std::uint64_t exported = 0;

  [[nodiscard]] bool sampled() const { return size == nullptr; }
};

template <class Input>
struct Domain {
  DomainInfo info;
  // The inputs from index `first` on.
  void (*fill)(const DomainOptions&, std::uint64_t first, std::span<Input>) = nullptr;
};

// Makes a `fill` from a function of (seed, index).
template <auto InputAt, class Input>
void by_index(const DomainOptions& options, std::uint64_t first, std::span<Input> inputs) {
  for (Input& input : inputs) input = InputAt(options.seed, first++);
}

template <std::uint64_t Size>
std::uint64_t fixed_size(const DomainOptions& /*options*/) {
  return Size;
}

}  // namespace stepcheck
