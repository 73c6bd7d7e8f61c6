// The styles that a recipe's changes give to the items. They do not depend on the sizes.
#pragma once

#include <span>

#include "properties/spec/program.hpp"
#include "properties/spec/taste.hpp"

namespace stepcheck::spec {

inline constexpr std::uint64_t recipe_purpose = 0x726563697065;  // "recipe"

// The part of its range that an item uses.
struct Band {
  enum class Place : std::uint8_t { low, high, simplest };
  static constexpr std::int64_t whole = 64;

  Place place = Place::low;
  // It has size^(breadth / whole) of the range's values, or with none, one for each entry.
  std::optional<std::int64_t> breadth = whole;

  [[nodiscard]] Shape narrowed(const Item& item, const Shape& shape, Wide entries) const;
};

struct Manner {
  std::optional<Pattern> pattern;
  std::optional<Taste> taste;
  Band band;
  std::uint64_t seed = 0;
};

// A point or a pair in each round, as in `repeat n: ints(2, 1..9)`, has its patterns down the
// columns. Any other statement counts as one column.
struct Column {
  std::size_t statement = 0;
  Manner manner;
};

// Such as a size, or the side of a board that later values lie on.
bool sets_the_scale(const Statement& statement);

// Each change below this number gives one column one of the boldest manners, such as rising or all
// highest, or lowers one size. Any other change is a seed that restyles one column, or if it is the
// first, perhaps all but the sizes.
std::uint64_t bold_changes_in(const Program& program);

// In the order of the statements. With no changes, sizes are highest and all else is uniform.
std::vector<Column> columns_after(const Program& program, std::span<const std::uint64_t> changes);

}  // namespace stepcheck::spec
