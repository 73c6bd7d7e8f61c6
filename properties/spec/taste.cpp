#include "properties/spec/taste.hpp"

#include <array>
#include <bit>

#include "properties/core/hash.hpp"

namespace stepcheck::spec {
namespace {

constexpr std::uint64_t height_max = ~std::uint64_t{0};

// In 0..count - 1, rising with the height. `count` is at most 2^64.
Wide share_of(std::uint64_t height, Wide count) {
  return static_cast<Wide>(height * static_cast<__uint128_t>(count) >> 64U);
}

std::uint64_t bits_of(Wide number) {
  return static_cast<std::uint64_t>(std::bit_width(static_cast<std::uint64_t>(number)));
}

// A height in the `index`th of `count` equal bands.
std::uint64_t in_band(std::uint64_t index, std::uint64_t count, std::uint64_t within) {
  const std::uint64_t band = height_max / count;
  return index * band + static_cast<std::uint64_t>(share_of(within, band));
}

template <class Choice, std::size_t Size>
Choice any_of(RandomStream& random, const std::array<Choice, Size>& choices) {
  return choices[random.below(Size)];
}

}  // namespace

Palette::Palette(RandomStream& random, std::uint64_t size) : salt_(random.next()) {
  {
    using enum Centre;
    centre_ = any_of(
        random, std::array{simplest, simplest, simplest, simplest, simplest, simplest, some_bits,
                           some_bits, high, high, low, anywhere, power_of_two, none, none, none});
  }
  reach_ = 1 + draw_up_to(random, 2 * size, Scale::log);
  if (one_in(random, 4)) side_ = one_in(random, 2) ? -1 : 1;
  if (one_in(random, centre_ == Centre::none ? 2 : 4)) {
    kinds_ = 2 + draw_up_to(random, size / 4, Scale::log);
  }
  if (one_in(random, 3)) {
    using enum Skew;
    skew_ = any_of(random, std::array{to_low, to_high, to_simplest, to_ends, magnitudes});
    rarity_ = 1 + draw_up_to(random, bits_of(size) - 1, Scale::log);
  }
  if (one_in(random, 6)) {
    stride_ = one_in(random, 2) ? 2 : 3 + draw_up_to(random, std::min(size, 1'000UL), Scale::log);
    is_offset_ = one_in(random, 4);
  }
  // Values that are all large and yet far apart. A short list gets them by chance.
  if (size > 64 && skew_ == Skew::none && salt_ % 3 == 0) centre_ = Centre::slice;
}

Palette Palette::of_kinds(std::uint64_t kinds, std::uint64_t salt) {
  Palette palette;
  palette.kinds_ = kinds;
  palette.salt_ = salt;
  return palette;
}

Palette Palette::of_ends() {
  Palette palette;
  palette.skew_ = Skew::to_ends;
  palette.rarity_ = 63;
  return palette;
}

Palette Palette::of_magnitudes() {
  Palette palette;
  palette.skew_ = Skew::magnitudes;
  return palette;
}

Range Palette::window(Range range, Wide least) const {
  if (centre_ == Centre::none) return range;
  Wide centre = range.simplest();
  Wide reach = reach_;
  if (centre_ == Centre::low) centre = range.low;
  if (centre_ == Centre::high) centre = range.high;
  if (centre_ == Centre::anywhere) centre = range.low + share_of(salt_, range.size());
  if (centre_ == Centre::slice) {
    const Wide one = share_of(salt_, range.size());
    const Wide other = share_of(hash_words(salt_, 0), range.size());
    centre = range.low + (one + other) / 2;
    reach = std::max(one - other, other - one) / 2 + 1;
  }
  if (centre_ == Centre::power_of_two || centre_ == Centre::some_bits) {
    const Wide power = Wide{1} << share_of(salt_, bits_of(range.size() - 1));
    if (centre_ == Centre::some_bits) reach = 2 * power;
    if (centre_ == Centre::power_of_two) centre = range.nearest(power);
  }
  reach += least - 1;
  const Range both = range.around(centre, reach);
  const Range half{side_ > 0 ? saturated(centre) : both.low,
                   side_ < 0 ? saturated(centre) : both.high};
  return half.size() > least ? half : both;
}

std::int64_t Palette::value(Range window, std::uint64_t height) const {
  const std::int64_t any = on_any_stride(window, height);
  if (stride_ == 1 || window.size() < 2 * Wide{stride_}) return any;
  const Wide offset = is_offset_ ? 1 : 0;
  const Wide below = floor_divide(any - offset, stride_) * stride_ + offset;
  return saturated(below < window.low ? below + stride_ : below);
}

std::int64_t Palette::on_any_stride(Range window, std::uint64_t height) const {
  if (skew_ != Skew::none && skew_ != Skew::magnitudes) {
    if (skew_ == Skew::to_high ? height > height_max >> rarity_ : ~height > height_max >> rarity_) {
      if (skew_ == Skew::to_simplest) return window.simplest();
      const bool is_high = skew_ == Skew::to_ends
                               ? height > (height_max - (height_max >> rarity_)) / 2
                               : skew_ == Skew::to_high;
      return is_high ? window.high : window.low;
    }
    height <<= rarity_;
  }
  if (kinds_ > 0 && kinds_ < window.size()) {
    const auto kind = static_cast<std::uint64_t>(share_of(height, kinds_));
    height = in_band(kind, kinds_, hash_words(salt_, kind));
  }
  const Wide even = window.low + share_of(height, window.size());
  if (skew_ != Skew::magnitudes) return saturated(even);
  const Wide shift = share_of(hash_words(salt_, height), bits_of(window.size() - 1));
  return saturated(window.simplest() + ((even - window.simplest()) >> shift));
}

Order::Order(RandomStream& random, std::uint64_t size) {
  // Chance alone puts a short list in every order, and a long one in none.
  if (random.below(4) < (size <= 16 ? 3U : size <= 64 ? 2U : 1U)) return;
  using enum Kind;
  kind_ = any_of(
      random, std::array{rising, rising, peak, zigzag, runs, runs, period, period, mirror, walk});
  is_upside_down_ = one_in(random, 2);
  keeps_salt_ = one_in(random, 2);
  length_ = 2 + draw_up_to(random, size / 2, Scale::log);
  if (one_in(random, 2)) noise_ = 4 + draw_up_to(random, size, Scale::log);
  salt_ = random.next();
}

std::uint64_t Order::height(RandomStream& random, std::uint64_t index, std::uint64_t count) {
  if (kind_ == Kind::none || count == 1) return random.next();
  if (index == 0 && !keeps_salt_) salt_ = random.next();
  last_ = exact_height(random, index, count);
  if (noise_ > 0 && one_in(random, noise_)) return random.next();
  return is_upside_down_ ? ~last_ : last_;
}

std::uint64_t Order::exact_height(RandomStream& random, std::uint64_t index, std::uint64_t count) {
  const std::uint64_t from_an_end = std::min(index, count - 1 - index);
  switch (kind_) {
    case Kind::rising:
      return in_band(index, count, random.next());
    case Kind::peak:
      return in_band(from_an_end, (count + 1) / 2, random.next());
    case Kind::zigzag:
      return in_band(index % 2 == 0 ? index / 2 : count - 1 - index / 2, count, random.next());
    case Kind::runs:
      return index == 0 || one_in(random, length_) ? random.next() : last_;
    case Kind::period:
      return hash_words(salt_, index % length_);
    case Kind::mirror:
      return hash_words(salt_, from_an_end);
    default: {
      if (index == 0) return random.next();
      const Wide step = (Wide{random.next()} - height_max / 2) / length_;
      return static_cast<std::uint64_t>(std::clamp<Wide>(last_ + step, 0, height_max));
    }
  }
}

void Taste::fill(RandomStream& random, Range range, std::size_t count, Values& values) {
  values.resize(count);
  if (count == 0) return;
  const Range window = palette.window(range);
  const auto first = static_cast<std::uint64_t>(count == 1 ? round : 0);
  const auto entries = count == 1 ? static_cast<std::uint64_t>(rounds) : count;
  for (std::size_t at = 0; at < count; ++at) {
    values[at] = palette.value(window, order.height(random, first + at, entries));
  }
}

}  // namespace stepcheck::spec
