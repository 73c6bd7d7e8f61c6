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

template <class... Words>
std::uint64_t hash_words(Words... words) {
  const std::array<std::uint64_t, sizeof...(Words)> packed{static_cast<std::uint64_t>(words)...};
  return XXH3_64bits(packed.data(), sizeof packed);
}

inline std::uint64_t hash_bytes(std::string_view bytes) {
  return XXH3_64bits(bytes.data(), bytes.size());
}

}  // namespace stepcheck
