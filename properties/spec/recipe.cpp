#include "properties/spec/recipe.hpp"

#include "properties/spec/manners.hpp"
#include "properties/spec/sampling.hpp"

namespace stepcheck::spec {
namespace {

// A sketch keeps a smaller size as it is, since a cost may be exponential in it.
constexpr std::int64_t scaled_min = 64;

class ByRecipe : public Sampling {
 public:
  ByRecipe(const Program& walked, std::vector<Column> columns, std::int64_t scale,
           RandomStream& random)
      : Sampling(walked, random, Scale::uniform), columns_(std::move(columns)), scale_(scale) {
    sharing = Sharing::even;
    // A change to one item leaves the values of the others as they were.
    for (const Column& column : columns_)
      streams_.emplace_back(column.manner.seed, recipe_purpose, random.next());
  }

 private:
  bool fill(std::size_t at, const Shape& shape, Values& values) override {
    // A style may have too few values for a round's conditions.
    if (failures > 1) return Sampling::fill(at, shape, values);
    const auto [first, end] = std::ranges::equal_range(columns_, at, {}, &Column::statement);
    auto column = static_cast<std::size_t>(first - columns_.begin());
    if (end - first == 1) {
      fill_column(column, shape, program[at].is_number, values);
      return settle(at, shape, values);
    }
    Shape cell = shape;
    cell.count = 1;
    for (; std::ssize(values) < shape.count; ++column) {
      Values one;
      fill_column(column, cell, true, one);
      values.push_back(one.front());
    }
    program[at].item->fit(shape, values);
    return settle(at, shape, values);
  }

  void fill_column(std::size_t column, const Shape& shape, bool is_lone, Values& values) {
    const Statement& statement = program[columns_[column].statement];
    const Item& item = *statement.item;
    Manner& manner = columns_[column].manner;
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
    } else if (is_lone && round_count > 1 && failures == 0) {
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

  std::vector<Column> columns_;
  std::vector<Values> slices_{columns_.size()};
  std::vector<RandomStream> streams_;
  std::int64_t scale_;
};

}  // namespace

std::optional<std::string> input_by_recipe(const Program& program, std::uint64_t seed,
                                           std::span<const std::uint64_t> changes,
                                           std::int64_t scale) {
  RandomStream random{seed, recipe_purpose, 0};
  ByRecipe walk{program, columns_after(program, changes), scale, random};
  try {
    if (walk.run()) return std::move(walk.input.text);
  } catch (const TooLarge&) {
    return std::nullopt;
  }
  return std::nullopt;
}

}  // namespace stepcheck::spec
