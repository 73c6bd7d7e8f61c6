// A plan's hash is a fold that 32-bit lanes can compute. It never changes, like those of hash.hpp.
#pragma once

#include <cstdint>

namespace stepcheck {

inline constexpr std::uint32_t plan_hash_start = 0x811C'9DC5;
inline constexpr std::uint32_t plan_hash_multiplier = 0x9E37'79B1;
inline constexpr int plan_hash_shift = 15;

// One-to-one in `word`, so that no change to a single word goes unseen.
constexpr std::uint32_t fold(std::uint32_t hash, std::uint32_t word) {
  const std::uint32_t mixed = (hash ^ word) * plan_hash_multiplier;
  return mixed ^ (mixed >> plan_hash_shift);
}

template <class Places>
std::uint32_t fold_places(std::uint32_t hash, const Places& places) {
  for (const auto& [row, column] : places) {
    hash = fold(fold(hash, static_cast<std::uint32_t>(row)), static_cast<std::uint32_t>(column));
  }
  return fold(hash, static_cast<std::uint32_t>(places.size()));
}

}  // namespace stepcheck
