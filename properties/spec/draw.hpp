// Random draws over the whole 64-bit range. Changing them changes what users' seeds mean.
#pragma once

#include <vector>

#include "properties/core/random.hpp"
#include "properties/spec/range.hpp"

namespace stepcheck::spec {

using Values = std::vector<std::int64_t>;

enum class Scale : std::uint8_t { uniform, log };

inline bool one_in(RandomStream& random, std::uint64_t count) { return random.below(count) == 0; }

// In 0..most. Under `log`, each number of bits is as likely as any other.
std::uint64_t draw_up_to(RandomStream& random, std::uint64_t most, Scale scale);
// Under `log`, it is the distance from the value nearest to 0 that is drawn.
std::int64_t draw(RandomStream& random, Range range, Scale scale = Scale::uniform);
// Different values, in a random order.
Values draw_distinct(RandomStream& random, Range range, std::size_t count);
// A value at a distance of at least 1, mostly a short one, but no further than the range's ends.
std::int64_t draw_near(RandomStream& random, Range range, std::int64_t value);

// Keeps each `width` values together.
void shuffle(RandomStream& random, Values& values, std::size_t width = 1);
// Swaps two values, moves one, or moves, reverses or sorts a run. There must be two.
void rearrange(RandomStream& random, Values& values);

}  // namespace stepcheck::spec
