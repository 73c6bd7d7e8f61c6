// The hashes behind digests. Stored reports hold their results, so they never change.
#pragma once

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

namespace stepcheck {

static_assert(std::endian::native == std::endian::little, "digests hash little-endian words");

// For an object that is all of its bytes, with no padding and no pointer.
template <class Object>
std::uint64_t hash_object(const Object& object) {
  return XXH3_64bits(&object, sizeof object);
}

template <class... Words>
std::uint64_t hash_words(Words... words) {
  const std::array<std::uint64_t, sizeof...(Words)> packed{static_cast<std::uint64_t>(words)...};
  return hash_object(packed);
}

inline std::uint64_t hash_bytes(std::string_view bytes) {
  return XXH3_64bits(bytes.data(), bytes.size());
}

// A plan's hash is a fold that 32-bit lanes can compute.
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
