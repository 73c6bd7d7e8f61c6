#include "properties/spec/draw.hpp"

#include <bit>
#include <numeric>

namespace stepcheck::spec {

std::uint64_t draw_up_to(RandomStream& random, std::uint64_t most, Scale scale) {
  if (scale == Scale::uniform) return most + 1 == 0 ? random.next() : random.below(most + 1);
  const std::uint64_t bits = random.below(static_cast<std::uint64_t>(std::bit_width(most)) + 1);
  if (bits == 0) return 0;
  const std::uint64_t least = std::uint64_t{1} << (bits - 1);
  return least + random.below(std::min(least, most - least + 1));
}

std::int64_t draw(RandomStream& random, Range range, Scale scale) {
  const Wide start = scale == Scale::log ? range.simplest() : range.low;
  const bool down = start > range.low && (start == range.high || one_in(random, 2));
  const Wide room = down ? start - range.low : range.high - start;
  const Wide distance = draw_up_to(random, static_cast<std::uint64_t>(room), scale);
  return static_cast<std::int64_t>(down ? start - distance : start + distance);
}

Values draw_distinct(RandomStream& random, Range range, std::size_t count) {
  Values values;
  if (count == 0) return values;
  if (range.size() <= Wide{count} * 3) {
    values.resize(static_cast<std::size_t>(range.size()));
    for (std::size_t at = 0; at < values.size(); ++at) values[at] = saturated(Wide{range.low} + at);
  }
  while (values.size() < count) {
    const std::ptrdiff_t kept = std::ssize(values);
    while (values.size() < count) values.push_back(draw(random, range));
    std::sort(values.begin() + kept, values.end());
    std::inplace_merge(values.begin(), values.begin() + kept, values.end());
    values.erase(std::unique(values.begin(), values.end()), values.end());
  }
  shuffle(random, values);
  values.resize(count);
  return values;
}

std::int64_t draw_near(RandomStream& random, Range range, std::int64_t value) {
  if (range.size() <= 1) return range.low;
  const auto most = static_cast<std::uint64_t>(range.size() - 2);
  const Wide distance = Wide{draw_up_to(random, most, Scale::log)} + 1;
  const bool down = value >= range.high || (value > range.low && one_in(random, 2));
  return range.nearest(down ? value - distance : value + distance);
}

void shuffle(RandomStream& random, Values& values, std::size_t width) {
  for (std::size_t left = values.size() / width; left > 1; --left) {
    const std::size_t other = random.below(left);
    for (std::size_t at = 0; at < width; ++at) {
      std::swap(values[(left - 1) * width + at], values[other * width + at]);
    }
  }
}

void rearrange(RandomStream& random, Values& values) {
  const Range places{0, std::ssize(values) - 1};
  const std::int64_t one = draw(random, places);
  const std::int64_t other =
      one_in(random, 2) ? draw_near(random, places, one) : draw(random, places);
  const auto first = values.begin() + std::min(one, other);
  const auto last = values.begin() + std::max(one, other);
  const std::uint64_t way = random.below(16);
  if (way < 9) {
    std::iter_swap(first, last);
  } else if (way < 13) {
    std::rotate(first, one < other ? first + 1 : last, last + 1);
  } else if (way == 13) {
    std::rotate(first, first + draw(random, {0, last - first}), last + 1);
  } else if (way == 14) {
    std::reverse(first, last + 1);
  } else {
    std::sort(first, last + 1);
    if (one < other) std::reverse(first, last + 1);
  }
}

}  // namespace stepcheck::spec
