#include "properties/spec/manners.hpp"

#include <array>
#include <cmath>

namespace stepcheck::spec {
namespace {

// As r does in `repeat q: l = int(1..n), r = int(l..n)`.
bool ends_a_range(const Program& program, const Statement& statement) {
  return statement.is_number && statement.parent != no_parent &&
         std::ranges::any_of(names_in(statement.low), [&](std::size_t name) {
           return program[name].parent == statement.parent;
         });
}

std::size_t count_columns(const Statement& statement) {
  constexpr std::int64_t columns_max = 4;
  const bool is_a_row = statement.item && statement.parent != no_parent && !statement.sum &&
                        statement.item->width() == 1 && statement.item->is_amount(0) &&
                        statement.count->op == Operator::constant &&
                        statement.count->constant > 1 && statement.count->constant <= columns_max;
  return is_a_row ? static_cast<std::size_t>(statement.count->constant) : 1;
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

// A spike serves where a validator wants both kinds of query.
std::array<Manner, 10> bold_manners() {
  using enum Pattern;
  const Band packed{Band::Place::simplest, std::nullopt};
  return {{{highest},
           {rising},
           {.pattern = rising, .band = packed},
           {},
           {spike},
           {lowest},
           {falling},
           {.pattern = falling, .band = packed},
           {.taste = Taste{Palette::of_magnitudes()}},
           {.taste = Taste{Palette::of_ends()}}}};
}

// There are so few that each mix of them, over three or four items, soon comes up. The first four
// come twice as often.
Manner any_bold_manner(RandomStream& random) {
  const auto manners = bold_manners();
  return manners[random.below(manners.size() + 4) % manners.size()];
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

std::vector<Column> plain_columns(const Program& program) {
  std::vector<Column> columns;
  for (std::size_t at = 0; at < program.size(); ++at)
    columns.insert(columns.end(), count_columns(program[at]), {at, plain_manner(program[at])});
  return columns;
}

// The places of those that hold values, and not sizes.
std::vector<std::size_t> contents_of(const Program& program, std::span<const Column> columns) {
  std::vector<std::size_t> contents;
  for (std::size_t at = 0; at < columns.size(); ++at) {
    const Statement& statement = program[columns[at].statement];
    if (statement.item && !sets_the_scale(statement)) contents.push_back(at);
  }
  return contents;
}

// Places to draw from. Most costs are highest at the largest sizes, so those come up less often.
std::vector<std::size_t> lots_for(const Program& program, std::span<const Column> columns) {
  std::vector<std::size_t> lots;
  for (std::size_t at = 0; at < columns.size(); ++at) {
    const Statement& statement = program[columns[at].statement];
    if (statement.item) lots.insert(lots.end(), sets_the_scale(statement) ? 1 : 4, at);
  }
  return lots;
}

struct BoldChange {
  std::size_t column = 0;
  Manner manner;
};

std::vector<BoldChange> bold_changes_to(const Program& program, std::span<const Column> columns,
                                        std::span<const std::size_t> contents) {
  std::vector<BoldChange> changes;
  for (const Manner& manner : bold_manners()) {
    for (const std::size_t at : contents) changes.push_back({at, manner});
  }
  // The square root, about half, and a few. Under a bound on a product or a sum, the first size
  // would otherwise leave nothing for the next.
  for (const std::int64_t breadth : {Band::whole / 2, Band::whole - 4, Band::whole / 8}) {
    for (std::size_t at = 0; at < columns.size(); ++at) {
      const Statement& statement = program[columns[at].statement];
      if (statement.item && sets_the_scale(statement))
        changes.push_back({at, {.pattern = Pattern::highest, .band = {Band::Place::low, breadth}}});
    }
  }
  return changes;
}

}  // namespace

Shape Band::narrowed(const Item& item, const Shape& shape, Wide entries) const {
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

bool sets_the_scale(const Statement& statement) {
  return statement.is_size ||
         (statement.is_used_number() && !statement.is_choice && statement.parent == no_parent);
}

std::uint64_t bold_changes_in(const Program& program) {
  const std::vector<Column> columns = plain_columns(program);
  return bold_changes_to(program, columns, contents_of(program, columns)).size();
}

std::vector<Column> columns_after(const Program& program, std::span<const std::uint64_t> changes) {
  std::vector<Column> columns = plain_columns(program);
  const std::vector<std::size_t> contents = contents_of(program, columns);
  const std::vector<std::size_t> lots = lots_for(program, columns);
  if (lots.empty()) return columns;
  const auto is_middling = [&](const Column& column, RandomStream& random) {
    return ends_a_range(program, program[column.statement]) && one_in(random, 2);
  };
  const std::vector<BoldChange> bold = bold_changes_to(program, columns, contents);
  std::vector<std::size_t> changed;
  for (const std::uint64_t change : changes) {
    RandomStream random{change, recipe_purpose, 0};
    if (change < bold.size()) {
      columns[changed.emplace_back(bold[change].column)].manner = bold[change].manner;
    } else if (changed.empty() && contents.size() > 1 && one_in(random, 2)) {
      // Some costs show only when several items have a pattern, so no single change leads there.
      changed = contents;
      for (const std::size_t at : contents) {
        columns[at].manner =
            is_middling(columns[at], random) ? middling_manner(random) : any_bold_manner(random);
      }
    } else if (one_in(random, 3) && !changed.empty()) {
      refine(columns[changed[random.below(changed.size())]].manner, random);
    } else {
      Column& column = columns[changed.emplace_back(lots[random.below(lots.size())])];
      if (is_middling(column, random)) {
        column.manner = middling_manner(random);
      } else {
        draw_manner(program[column.statement], column.manner, random);
      }
    }
  }
  return columns;
}

}  // namespace stepcheck::spec
