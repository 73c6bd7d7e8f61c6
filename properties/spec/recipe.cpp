#include "properties/spec/recipe.hpp"

#include <array>
#include <cmath>

#include "properties/spec/sampling.hpp"

namespace stepcheck::spec {
namespace {

constexpr std::uint64_t recipe_purpose = 0x726563697065;  // "recipe"

// A sketch keeps a smaller size as it is, since a cost may be exponential in it.
constexpr std::int64_t scaled_min = 64;

// The part of its range that an item uses.
struct Band {
  enum class Place : std::uint8_t { low, high, simplest };
  static constexpr std::int64_t whole = 64;

  Place place = Place::low;
  // It has size^(breadth / whole) of the range's values, or with none, one for each entry.
  std::optional<std::int64_t> breadth = whole;

  [[nodiscard]] Shape narrowed(const Item& item, const Shape& shape, Wide entries) const {
    if (breadth == whole) return shape;
    const Range range = shape.range;
    const double power = static_cast<double>(breadth.value_or(0)) / whole;
    Wide count =
        breadth ? static_cast<Wide>(std::pow(static_cast<double>(range.size()), power)) : entries;
    const std::int64_t centre = place == Place::low    ? range.low
                                : place == Place::high ? range.high
                                                       : range.simplest();
    for (Shape part = shape; count < range.size(); count = std::max(2 * count, Wide{shape.count})) {
      part.range = range.around(centre, count - 1);
      if (item.possible(part, part)) return part;
    }
    return shape;
  }
};

struct Manner {
  std::optional<Pattern> pattern;
  std::optional<Taste> taste;
  Band band;
  std::uint64_t seed = 0;
};

// Such as a size, or the side of a board that later values lie on.
bool sets_the_scale(const Statement& statement) {
  return statement.is_size ||
         (statement.is_used_number() && !statement.is_choice && statement.parent == no_parent);
}

// As r does in `repeat q: l = int(1..n), r = int(l..n)`.
bool ends_a_range(const Program& program, const Statement& statement) {
  return statement.is_number && statement.parent != no_parent &&
         std::ranges::any_of(names_in(statement.low), [&](std::size_t name) {
           return program[name].parent == statement.parent;
         });
}

// A point or a pair in each round, as in `repeat n: ints(2, 1..9)`, has its patterns down the
// columns. Any other statement counts as one column.
std::size_t columns_of(const Statement& statement) {
  constexpr std::int64_t columns_max = 4;
  const bool is_a_row = statement.item && statement.parent != no_parent && !statement.sum &&
                        statement.item->width() == 1 && statement.item->is_amount(0) &&
                        statement.count->op == Operator::constant &&
                        statement.count->constant > 1 && statement.count->constant <= columns_max;
  return is_a_row ? static_cast<std::size_t>(statement.count->constant) : 1;
}

// The statement of each column.
std::vector<std::size_t> all_columns(const Program& program) {
  std::vector<std::size_t> columns;
  for (std::size_t at = 0; at < program.size(); ++at)
    columns.insert(columns.end(), columns_of(program[at]), at);
  return columns;
}

// Ranges of about one length. Uniform ones are so long that most overlap.
Manner middling_manner(RandomStream& random) {
  return {.band = {Band::Place::low, random.between(Band::whole / 4, Band::whole - 1)}};
}

Manner plain_manner(const Statement& statement) {
  return {.pattern = sets_the_scale(statement) ? std::optional{Pattern::highest} : std::nullopt};
}

void draw_taste(Manner& manner, RandomStream& random) {
  const std::uint64_t size = std::uint64_t{4} << random.below(16);
  Taste taste = manner.taste.value_or(Taste{});
  const std::uint64_t way = random.below(4);
  if (way == 0) taste.palette = Palette::of_kinds(2 + random.below(2), random.next());
  if (way == 1 || way == 2) taste.palette = {random, size};
  if (way >= 2) taste.order = {random, std::max<std::uint64_t>(size, 128)};
  taste.quirk = random.next();
  manner.taste = taste;
  manner.pattern.reset();
}

void draw_manner(const Statement& statement, Manner& manner, RandomStream& random) {
  using enum Pattern;
  constexpr std::array patterns{rising,  rising, rising,      falling, highest,
                                highest, lowest, alternating, peak};
  const std::uint64_t way = random.below(16);
  if (way == 0) {
    manner = plain_manner(statement);
  } else if (way < 3) {
    manner = {.taste = Taste{Palette::of_ends()}};
  } else if (way < 8) {
    manner.pattern = patterns[random.below(patterns.size())];
    if (one_in(random, 2)) manner.band = {Band::Place::simplest, std::nullopt};
  } else if (way < 12) {
    draw_taste(manner, random);
  } else {
    manner.band = {static_cast<Band::Place>(random.below(4) % 3), random.between(0, Band::whole)};
  }
  manner.seed = random.next();
}

// One of so few that each mix of them, over three or four items, soon comes up.
Manner bold_manner(RandomStream& random) {
  using enum Pattern;
  const Band packed{Band::Place::simplest, std::nullopt};
  const std::array<Manner, 12> manners{{{rising},
                                        {rising},
                                        {.pattern = rising, .band = packed},
                                        {.pattern = rising, .band = packed},
                                        {falling},
                                        {.pattern = falling, .band = packed},
                                        {highest},
                                        {highest},
                                        {lowest},
                                        {.taste = Taste{Palette::of_magnitudes()}},
                                        {},
                                        {}}};
  return manners[random.below(manners.size())];
}

// The same style, a little otherwise.
void refine(Manner& manner, RandomStream& random) {
  std::optional<std::int64_t>& breadth = manner.band.breadth;
  if (breadth && breadth != Band::whole && !one_in(random, 4)) {
    breadth = draw_near(random, {0, Band::whole - 1}, *breadth);
    return;
  }
  manner.seed = random.next();
  if (manner.taste) manner.taste->palette.resalt(random.next());
}

// One for each column.
std::vector<Manner> manners_after(const Program& program, std::span<const std::uint64_t> changes) {
  const std::vector<std::size_t> columns = all_columns(program);
  std::vector<Manner> manners;
  // Most costs are highest at the largest sizes, so those are changed less often.
  std::vector<std::size_t> lots;
  std::vector<std::size_t> contents;
  for (const std::size_t at : columns) {
    const Statement& statement = program[at];
    if (statement.item && !sets_the_scale(statement)) contents.push_back(manners.size());
    if (statement.item) lots.insert(lots.end(), sets_the_scale(statement) ? 1 : 4, manners.size());
    manners.push_back(plain_manner(statement));
  }
  if (lots.empty()) return manners;
  const auto is_middling = [&](std::size_t at, RandomStream& random) {
    return ends_a_range(program, program[columns[at]]) && one_in(random, 2);
  };
  std::vector<std::size_t> changed;
  for (const std::uint64_t change : changes) {
    RandomStream random{change, recipe_purpose, 0};
    // Some costs show only when several items have a pattern, so no single change leads there.
    if (changed.empty() && contents.size() > 1 && one_in(random, 2)) {
      changed = contents;
      for (const std::size_t at : contents)
        manners[at] = is_middling(at, random) ? middling_manner(random) : bold_manner(random);
      continue;
    }
    if (one_in(random, 3) && !changed.empty()) {
      refine(manners[changed[random.below(changed.size())]], random);
      continue;
    }
    const std::size_t at = changed.emplace_back(lots[random.below(lots.size())]);
    if (is_middling(at, random)) {
      manners[at] = middling_manner(random);
    } else {
      draw_manner(program[columns[at]], manners[at], random);
    }
  }
  return manners;
}

class ByRecipe : public Sampling {
 public:
  ByRecipe(const Program& walked, std::vector<Manner> manners, std::int64_t scale,
           RandomStream& random)
      : Sampling(walked, random, Scale::uniform), manners_(std::move(manners)), scale_(scale) {
    sharing = Sharing::even;
    // A change to one item leaves the values of the others as they were.
    for (const Manner& manner : manners_)
      streams_.emplace_back(manner.seed, recipe_purpose, random.next());
  }

 private:
  bool fill(std::size_t at, const Shape& shape, Values& values) override {
    // A style may have too few values for a round's conditions.
    if (failures > 1) return Sampling::fill(at, shape, values);
    const auto [first, end] = std::ranges::equal_range(columns_, at);
    const bool is_a_row = end - first > 1;
    Shape cell = shape;
    cell.count = 1;
    for (auto column = first; column != end; ++column) {
      const auto index = static_cast<std::size_t>(column - columns_.begin());
      if (is_a_row) {
        Values one;
        fill_column(index, cell, one);
        values.push_back(one.front());
      } else {
        fill_column(index, shape, values);
      }
    }
    if (is_a_row) program[at].item->fit(shape, values);
    return settle(at, shape, values);
  }

  void fill_column(std::size_t column, const Shape& shape, Values& values) {
    const Statement& statement = program[columns_[column]];
    const Item& item = *statement.item;
    Manner& manner = manners_[column];
    Shape own = shape;
    if (sets_the_scale(statement))
      own.range.high = shape.range.nearest(std::max(scaled_min, shape.range.high / scale_));
    if (item.width() == 1 && item.is_amount(0) && shape.count > 0)
      own = manner.band.narrowed(item, own, shape.count == 1 ? round_count : shape.count);
    if (manner.pattern && failures == 0) {
      item.follow_in_round(own, *manner.pattern, round_index, round_count, values);
      item.fit(own, values);
    } else if (manner.taste) {
      manner.taste->round = round_index;
      manner.taste->rounds = round_count;
      item.improvise(own, streams_[column], *manner.taste, values);
    } else if ((statement.is_number || columns_of(statement) > 1) && round_count > 1 &&
               failures == 0) {
      values.push_back(unrepeated(column, own.range));
    } else {
      item.sample(own, streams_[column], Scale::uniform, values);
    }
  }

  // Uniform, but each round draws from a slice of its own. A validator often wants such values to
  // differ, where a spec can only ask that of whole rounds.
  std::int64_t unrepeated(std::size_t column, Range range) {
    Values& slices = slices_[column];
    if (round_index == 0 || std::ssize(slices) != round_count)
      slices = draw_distinct(streams_[column], {0, round_count - 1},
                             static_cast<std::size_t>(round_count));
    const Wide slice = slices[static_cast<std::size_t>(round_index)];
    const Wide low = range.low + range.size() * slice / round_count;
    const Wide end = range.low + range.size() * (slice + 1) / round_count;
    return draw(streams_[column], {saturated(low), saturated(std::max(low, end - 1))});
  }

  std::vector<std::size_t> columns_ = all_columns(program);
  std::vector<Manner> manners_;
  std::vector<Values> slices_{columns_.size()};
  std::vector<RandomStream> streams_;
  std::int64_t scale_;
};

}  // namespace

std::optional<std::string> input_by_recipe(const Program& program, std::uint64_t seed,
                                           std::span<const std::uint64_t> changes,
                                           std::int64_t scale) {
  RandomStream random{seed, recipe_purpose, 0};
  ByRecipe walk{program, manners_after(program, changes), scale, random};
  try {
    if (walk.run()) return std::move(walk.input.text);
  } catch (const TooLarge&) {
    return std::nullopt;
  }
  return std::nullopt;
}

}  // namespace stepcheck::spec
