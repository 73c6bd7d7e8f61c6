#include "properties/spec/capped.hpp"

#include <array>
#include <bit>

#include "properties/core/hash.hpp"
#include "properties/spec/sampling.hpp"

namespace stepcheck::spec {
namespace {

// Seven cases in eight lie between these, with 3 to 64 entries.
constexpr Level small_level_min = 12;
constexpr Level small_level_max = 48;
constexpr std::int64_t table_entries_max = 10'000'000;

std::uint64_t entries_at(Level level) {
  constexpr std::array<std::uint64_t, 8> steps{256, 279, 304, 332, 362, 395, 431, 470};
  return ((steps[level % 8] << (level / 8)) + 128) / 256;
}

Level level_of(std::uint64_t entries) {
  return 8 * static_cast<Level>(std::bit_width(entries / 2));
}

}  // namespace

Level draw_level(RandomStream& random, std::uint64_t index) {
  Level level = small_level_min + random.below(small_level_max - small_level_min);
  if (one_in(random, 8)) {
    // Each doubling is half as likely, so all take the same share of the time.
    const auto doublings = static_cast<Level>(std::countr_zero(random.next() | 1U << 30U));
    level = small_level_max + 8 * doublings + random.below(8);
  }
  return std::min({level, small_level_min + index / 2, small_level_max + index / 32});
}

class Caps::Capping : public Sampling {
 public:
  Capping(const Caps& caps, RandomStream& random, bool is_large)
      : Sampling(caps.program_, random, Scale::log),
        caps_(caps),
        slots_(program.size()),
        is_large_(is_large),
        boldness_(is_large ? random.next() : 0) {}

  // Draws new caps and tastes. A `timid` case caps every number that later lines use, and a `rash`
  // one does not look ahead.
  bool attempt(Level level, bool timid, bool rash) {
    rash_ = rash;
    entries_ = entries_at(level);
    timid_ = timid;
    // The conditions may rule the patterns out.
    const bool is_bold = is_large_ && boldness_ % 5 < 2 && ++attempts_ < 12;
    share_out(level);
    const Palette common{dice, entries_};
    // At the highest level, runs and periods would mostly be longer than any list.
    const std::uint64_t length = std::min<std::uint64_t>(entries_, 1U << 17U);
    const bool all_alike = one_in(dice, 2);
    const std::uint64_t quirk = dice.next();
    sharing = one_in(dice, 3) ? Sharing::greedy : Sharing::even;
    for (std::size_t at = 0; at < program.size(); ++at) {
      if (!program[at].item || program[at].is_size) continue;
      slots_[at].taste = {all_alike || one_in(dice, 2) ? common : Palette{dice, entries_},
                          Order{dice, length}, all_alike ? quirk : dice.next()};
      slots_[at].pattern = is_bold ? pattern_for(hash_words(boldness_, at)) : std::nullopt;
      Taste& taste = slots_[at].taste;
      // A narrow palette would hide most of an order.
      if (caps_.is_place_[at] ? !one_in(dice, 3) : !taste.order.is_none() && one_in(dice, 4))
        taste.palette = {};
      // A lone number, such as a capacity, often drives the cost as much as a size does.
      const std::size_t parent = program[at].parent;
      if (!program[at].is_number || program[at].is_choice ||
          (parent != no_parent && parent != program.tests))
        continue;
      slots_[at].is_high = is_large_ && one_in(dice, 2);
      // One that bounds later values is often the length of a table, which a small case would fill.
      slots_[at].is_a_length = !is_large_ && program[at].is_used && !one_in(dice, 12);
      // Among small values, it matters where it is about the sum or the product of a few.
      slots_[at].is_a_sum = !is_large_ && !caps_.is_place_[at] && one_in(dice, 3);
    }
    return run();
  }

 private:
  struct Slot {
    std::uint64_t weight = 0;
    // The largest sum of weights in a product that it is part of.
    std::uint64_t weights = 1;
    std::uint64_t cap = 0;
    bool takes_a_root = false;
    bool is_high = false;
    bool is_a_sum = false;
    bool is_a_length = false;
    Taste taste;
    std::optional<Pattern> pattern;
  };

  // A worst case often needs one extreme for one item and another for the next, as `edges` has not.
  static std::optional<Pattern> pattern_for(std::uint64_t lot) {
    using enum Pattern;
    constexpr std::array patterns{rising, rising, falling, lowest, lowest, highest, alternating};
    lot %= patterns.size() + 2;
    return lot < patterns.size() ? std::optional{patterns[lot]} : std::nullopt;
  }

  // Chance never gives a large graph as many edges as nodes, as a tree or a set of cycles has.
  [[nodiscard]] bool is_sparse() const { return is_large_ && boldness_ % 3 == 0; }
  [[nodiscard]] std::int64_t edges_beyond_nodes() const {
    constexpr std::array surplus{-1, 0, 0, 1};
    return surplus[boldness_ % surplus.size()];
  }

  void share_out(Level level) {
    constexpr std::array<std::uint64_t, 4> weights{1, 32, 32, 64};
    for (std::size_t at = 0; at < program.size(); ++at) {
      if (program[at].is_size) slots_[at] = {.weight = weights[dice.below(weights.size())]};
    }
    for (const std::vector<std::size_t>& product : caps_.products_) {
      std::uint64_t sum = 0;
      for (const std::size_t at : product) sum += slots_[at].weight;
      for (const std::size_t at : product) slots_[at].weights = std::max(slots_[at].weights, sum);
    }
    for (Slot& slot : slots_) {
      if (slot.weight == 0) continue;
      // Sizes that share get a little more, or small grids would all be tiny.
      const Level whole = level + (slot.weight < slot.weights ? std::min<Level>(level, 8) : 0);
      const Level own = whole * slot.weight / std::max(slot.weight, slot.weights);
      slot.cap = entries_at(level < level_max && one_in(dice, 6) ? dice.below(own + 1) : own);
    }
    // Or else the first factor of a bounded product would take it all, and no grid be square.
    if (level < level_max || !one_in(dice, 3)) return;
    for (const std::vector<std::size_t>& product : caps_.products_) {
      for (const std::size_t at : product)
        slots_[at].takes_a_root |= at < std::ranges::max(product);
    }
  }

  bool fill(std::size_t at, const Shape& shape, Values& values) override {
    const Statement& statement = program[at];
    // A taste may have too few values for a round's conditions.
    if (failures > (statement.is_size ? 16 : 1)) return Sampling::fill(at, shape, values);
    Slot& slot = slots_[at];
    slot.taste.round = round_index;
    slot.taste.rounds = round_count;
    for (int tries = 0; tries < 3; ++tries) {
      values.clear();
      if (slot.takes_a_root) {
        const auto high = static_cast<std::uint64_t>(std::max<std::int64_t>(shape.range.high, 1));
        const Level root = (level_of(high) + dice.below(8)) * slot.weight / slot.weights;
        values.push_back(shape.range.nearest(entries_at(root)));
      } else if (const auto nodes = caps_.nodes_for_[at]; nodes && is_sparse() && tries == 0) {
        values.push_back(shape.range.nearest(Wide{ahead.names[*nodes].low} + edges_beyond_nodes()));
      } else if (statement.is_size || caps_.is_floor_[at] || (timid_ && statement.is_used)) {
        values.push_back(draw_size(shape.range, statement.is_size ? slot.cap : entries_));
      } else if (slot.is_a_length && shape.range.high <= table_entries_max) {
        values.push_back(draw_size(shape.range, entries_ << dice.below(4)));
      } else if (slot.is_high) {
        const auto most = static_cast<std::uint64_t>((shape.range.size() - 1) / 2);
        values.push_back(shape.range.high - saturated(draw_up_to(dice, most, Scale::log)));
      } else if (slot.pattern && failures == 0) {
        statement.item->follow_in_round(shape, *slot.pattern, round_index, round_count, values);
        statement.item->fit(shape, values);
      } else if (slot.is_a_sum) {
        const Wide reach = Wide{entries_} * (2 + draw_up_to(dice, 2 * entries_, Scale::log));
        values.push_back(draw(dice, shape.range.around(shape.range.simplest(), reach)));
      } else {
        statement.item->improvise(shape, dice, slot.taste, values);
      }
      if (!statement.is_used || (rash_ && failures == 0)) return true;
      if (ahead.is_open(at, {values[0], values[0]})) return true;
    }
    return settle(at, shape, values);
  }

  // Mostly near the cap, and often at the range's end if that is within it.
  std::int64_t draw_size(Range range, std::uint64_t cap) {
    const Wide top = Wide{std::max<std::int64_t>(range.low, 1)} + cap - 1;
    const Range within{range.nearest(-top), range.nearest(top)};
    if (top >= 2 * Wide{range.high} && cap > 64)
      return range.high - (one_in(dice, 4) && range.size() > 1);
    return std::max(draw(dice, within), draw(dice, within));
  }

  const Caps& caps_;
  std::vector<Slot> slots_;
  bool is_large_;
  // It is drawn first, so that a seed gives the same patterns at any size.
  std::uint64_t boldness_;
  int attempts_ = 0;
  std::uint64_t entries_ = 1;
  bool timid_ = false;
  bool rash_ = false;
};

Caps::Caps(const Program& program)
    : program_(program), is_floor_(program.size()), nodes_for_(program.size()) {
  add_products(0, program.size(), {});
  for (const Statement& statement : program.statements) {
    const auto is_a_size = [&](std::size_t name) {
      return program[name].is_size || is_place_[name];
    };
    is_place_.push_back(!statement.is_graph() &&
                        std::ranges::any_of(names_in(statement.high), is_a_size));
    has_conditions_ |= statement.is_distinct ||
                       (statement.kind == Statement::Kind::require && !statement.has_total);
    if (statement.is_graph()) {
      const auto nodes = names_in(statement.high), edges = names_in(statement.count);
      if (nodes.size() == 1 && edges.size() == 1 && nodes[0] < edges[0])
        nodes_for_[edges[0]] = nodes[0];
    }
    if (!statement.is_size) continue;
    for (const std::size_t name : names_in(statement.low)) is_floor_[name] = true;
  }
  RandomStream random{0, 0, 0};
  least_bytes_ = input(random, 0, text_bytes_max).size();
}

void Caps::add_products(std::size_t first, std::size_t end, const std::vector<std::size_t>& outer) {
  for (std::size_t at = first; at < end; at = program_[at].next) {
    const Statement& statement = program_[at];
    if (statement.kind != Statement::Kind::repeat && !statement.item) continue;
    for (const Expression& size :
         {statement.count, statement.is_graph() ? statement.high : nullptr}) {
      std::vector<std::size_t> product = outer;
      for (const std::size_t name : names_in(size)) product.push_back(name);
      if (size == statement.count) add_products(at + 1, statement.next, product);
      if (product.size() > std::max<std::size_t>(outer.size(), 1)) products_.push_back(product);
    }
  }
}

std::string Caps::input(RandomStream& random, Level level, std::uint64_t bytes_max) const {
  const bool is_large = level == level_max;
  Capping walk{*this, random, is_large};
  if (bytes_max < text_bytes_max) level = std::min(level, level_of(bytes_max));
  // Where every input is longer, two dozen would be made in vain.
  if (bytes_max < least_bytes_ / 8) bytes_max = least_bytes_;
  // Conditions and counts such as 2^n can make far more of a level than was meant.
  for (int attempt = 0, oversized = 0; attempt < 64 && walk.ahead.effort > 0; ++attempt) {
    const std::uint64_t meant = 4 * least_bytes_ + 256 * entries_at(level);
    walk.bytes_max =
        std::min(text_bytes_max, oversized > 24 ? text_bytes_max : std::min(meant, bytes_max));
    try {
      // Looking ahead is most of a small case's cost, and such a case is far from any total.
      const bool rash = attempt == 0 && level < small_level_max + 16 && !has_conditions_;
      // A large case begins with an entry for each byte, so its first tries are always too long.
      const bool timid = oversized > (is_large ? 4 : 0);
      if (walk.attempt(level, timid, rash)) return std::move(walk.input.text);
      walk.ahead.effort -= std::ssize(walk.input.values) / 16;
      if (attempt % 4 == 3) level = level > small_level_max ? level * 3 / 4 : level + 4;
    } catch (const TooLarge&) {
      level -= std::min<Level>(level, 4 * static_cast<Level>(++oversized));
    }
  }
  return sample_input(program_, random, Scale::log);
}

std::uint64_t Caps::mean_bytes(std::uint64_t bytes_max) const {
  // Fewer where every input is long, since the estimate must not take seconds.
  const std::uint64_t tries = std::clamp<std::uint64_t>((1U << 20U) / (least_bytes_ + 1), 1, 36);
  constexpr Level measured_max = small_level_max + 16;
  RandomStream random{0, 0, 1};
  const auto mean_from = [&](Level first, Level levels) {
    std::uint64_t bytes = 0;
    for (std::uint64_t made = 0; made < tries; ++made) {
      bytes += input(random, first + made % levels, std::max(bytes_max, least_bytes_)).size();
    }
    return bytes / tries;
  };
  std::uint64_t eighths = 7 * mean_from(small_level_min, small_level_max - small_level_min);
  std::uint64_t bytes = 0;
  for (Level level = small_level_max, odds = 2; level < 8 * Level{30}; level += 8, odds *= 2) {
    bytes = level <= measured_max ? mean_from(level, 8)
                                  : std::max(bytes, std::min(2 * bytes, bytes_max));
    eighths += bytes / odds;
  }
  return std::max<std::uint64_t>(eighths / 8, 1);
}

}  // namespace stepcheck::spec
