// How one item's values look in one case of `capped`. An order gives each entry a height between
// 0 and 2^64, and a palette turns heights into values, so any order goes with any palette.
#pragma once

#include "properties/spec/draw.hpp"

namespace stepcheck::spec {

// Which values come up, and how often. By default all do, evenly.
class Palette {
 public:
  Palette() = default;
  // For lists of about `size` entries.
  Palette(RandomStream& random, std::uint64_t size);
  static Palette of_kinds(std::uint64_t kinds, std::uint64_t salt);
  static Palette of_ends();
  static Palette of_magnitudes();

  // Other values, in the same style.
  void resalt(std::uint64_t salt) { salt_ = salt; }

  // The part of the range that is used. It has `least` values, if the range has.
  [[nodiscard]] Range window(Range range, Wide least = 1) const;
  [[nodiscard]] std::int64_t value(Range window, std::uint64_t height) const;

 private:
  enum class Centre : std::uint8_t {
    none,
    simplest,
    low,
    high,
    anywhere,
    power_of_two,
    some_bits,
    slice
  };
  enum class Skew : std::uint8_t { none, to_low, to_high, to_simplest, to_ends, magnitudes };

  [[nodiscard]] std::int64_t on_any_stride(Range window, std::uint64_t height) const;

  Centre centre_ = Centre::none;
  std::uint64_t reach_ = 0;
  // Below 0 or above it, the window lies on that side of its centre alone.
  std::int64_t side_ = 0;
  // How many different values there are at most; 0 for any number.
  std::uint64_t kinds_ = 0;
  Skew skew_ = Skew::none;
  // One value in 2^rarity escapes the skew.
  std::uint64_t rarity_ = 1;
  // All values are multiples of it, or each is one more than a multiple.
  std::uint64_t stride_ = 1;
  bool is_offset_ = false;
  std::uint64_t salt_ = 0;
};

// How heights follow one another.
class Order {
 public:
  Order() = default;
  Order(RandomStream& random, std::uint64_t size);

  [[nodiscard]] bool is_none() const { return kind_ == Kind::none; }
  // Entries are asked for in turn, from 0.
  std::uint64_t height(RandomStream& random, std::uint64_t index, std::uint64_t count);

 private:
  enum class Kind : std::uint8_t { none, rising, peak, zigzag, runs, period, mirror, walk };

  std::uint64_t exact_height(RandomStream& random, std::uint64_t index, std::uint64_t count);

  Kind kind_ = Kind::none;
  bool is_upside_down_ = false;
  // Whether each list, such as each row of a grid, has the same period or mirror image.
  bool keeps_salt_ = false;
  std::uint64_t length_ = 1;
  // One entry in this many is out of order; 0 for none.
  std::uint64_t noise_ = 0;
  std::uint64_t salt_ = 0;
  std::uint64_t last_ = 0;
};

struct Taste {
  Palette palette;
  Order order;
  // For whatever else an item settles once for a case.
  std::uint64_t quirk = 0;
  // A lone value is one entry of a list that runs through the rounds of its repeat.
  std::int64_t round = 0;
  std::int64_t rounds = 1;

  void fill(RandomStream& random, Range range, std::size_t count, Values& values);
};

}  // namespace stepcheck::spec
