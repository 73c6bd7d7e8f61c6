#pragma once

#include "properties/spec/walk.hpp"

namespace stepcheck::spec {

// Every input under one K, as a trie of the picks that make it: about 20 bytes an input.
class Listing {
 public:
  // `count` is how many there are. They come by the least K that has them, and then by their picks.
  Listing(const Program& program, std::uint64_t k, Count count);

  [[nodiscard]] std::uint64_t size() const { return leaves_.size(); }
  [[nodiscard]] std::string at(const Program& program, std::uint64_t index) const;

 private:
  std::uint64_t k_;
  // Node 0 is the root.
  std::vector<std::uint32_t> parents_{0};
  Values picks_{0};
  std::vector<std::uint32_t> leaves_;
};

}  // namespace stepcheck::spec
