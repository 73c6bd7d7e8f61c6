#include "properties/spec/edges.hpp"

#include <array>
#include <set>
#include <tuple>
#include <utility>

#include "properties/core/hash.hpp"
#include "properties/spec/walk.hpp"

namespace stepcheck::spec {
namespace {

constexpr std::size_t edges_max = 300;
// Inputs above `large_bytes` share a budget, but there is room for one of each pattern.
constexpr std::size_t large_bytes = 20'000;
constexpr std::size_t large_bytes_in_all = 20'000'000;

Pattern opposite_of(Pattern pattern) {
  using enum Pattern;
  for (const auto& [one, other] :
       {std::pair{rising, falling}, {highest, lowest}, {peak, spike}, {alternating, inset}}) {
    if (pattern == one || pattern == other) return pattern == one ? other : one;
  }
  return pattern;
}

class Following : public Walk {
 public:
  Following(const Program& walked, const EdgePlan& plan) : Walk(walked), plan_(plan) {}

 private:
  bool fill(std::size_t at, const Shape& shape, Values& values) override {
    const Statement& statement = program[at];
    if (plan_.bounds[at]) return fill_bound(at, shape, values);
    if (!plan_.pattern) {
      statement.item->sample(shape, random_, Scale::uniform, values);
    } else if (shape.count == 1 && statement.item->width() == 1 && rounds_ > 1) {
      values.push_back(value_in(pattern_at(at), shape.range, round_, rounds_));
    } else {
      statement.item->follow(shape, pattern_at(at), round_, values);
    }
    statement.item->fit(shape, values);
    return settle(at, shape, values);
  }

  [[nodiscard]] Pattern pattern_at(std::size_t at) const {
    bool is_second = false;
    for (std::size_t before = 0; plan_.contrasts && before < at; ++before) {
      if (program[before].item && !plan_.bounds[before]) is_second = !is_second;
    }
    const Pattern pattern = plan_.pattern.value_or(Pattern::rising);
    return is_second ? opposite_of(pattern) : pattern;
  }

  bool fill_bound(std::size_t at, const Shape& shape, Values& values) {
    const Bound bound = *plan_.bounds[at];
    const Range range = shape.range;
    if (bound >= Bound::few) {
      const std::array<std::int64_t, 4> wanted{7, 0, -1, 1};
      values.push_back(range.nearest(
          wanted[static_cast<std::size_t>(bound) - static_cast<std::size_t>(Bound::few)]));
      return settle(at, shape, values);
    }
    const bool rising = bound == Bound::low || bound == Bound::above_low;
    values.push_back(rising ? range.low : range.high);
    if (!settle(at, shape, values)) return false;
    if (bound <= Bound::low || values[0] == (rising ? range.high : range.low)) return true;
    const Range rest = rising ? Range{values[0] + 1, range.high} : Range{range.low, values[0] - 1};
    values[0] = ahead.first_open(at, rest, rising).value_or(values[0]);
    return true;
  }

  bool repeat(std::size_t at, std::int64_t count) override {
    const std::pair outer{round_, rounds_};
    for (std::int64_t made = 0; made < count; ++made) {
      round_ = made;
      rounds_ = count;
      if (!round(at)) return false;
    }
    std::tie(round_, rounds_) = outer;
    return true;
  }

  const EdgePlan& plan_;
  RandomStream random_{0, 0, 0};
  std::int64_t round_ = 0;
  std::int64_t rounds_ = 1;
};

// The most telling first, since not all may be kept.
std::vector<EdgePlan> candidate_plans(const Program& program) {
  std::vector<std::size_t> numbers;
  std::vector<bool> is_outside(program.size());
  for (std::size_t at = 0; at < program.size(); at = program[at].next) is_outside[at] = true;
  for (std::size_t at = 0; at < program.size(); ++at) {
    if (program[at].is_number) numbers.push_back(at);
  }
  const auto plan_of = [&](Bound sizes, Bound others, Pattern pattern) {
    EdgePlan plan{std::vector<std::optional<Bound>>(program.size()), pattern};
    for (const std::size_t at : numbers) {
      if (program[at].is_size || is_outside[at])
        plan.bounds[at] = program[at].is_size ? sizes : others;
    }
    return plan;
  };
  std::vector<EdgePlan> plans;
  const auto add = [&](EdgePlan plan) {
    if (plans.size() < 8 * edges_max) plans.push_back(std::move(plan));
  };
  const auto add_patterns = [&](EdgePlan plan) {
    for (std::size_t pattern = 0; pattern < pattern_count; ++pattern) {
      plan.pattern = static_cast<Pattern>(pattern);
      add(plan);
    }
    plan.pattern.reset();
    add(plan);
  };
  for (const Bound others : {Bound::high, Bound::low}) {
    for (const Bound sizes :
         {Bound::high, Bound::low, Bound::above_low, Bound::few, Bound::below_high}) {
      add_patterns(plan_of(sizes, others, {}));
    }
  }
  // Two lists would otherwise be nearly always equal.
  for (const Bound sizes : {Bound::few, Bound::above_low, Bound::high}) {
    EdgePlan plan = plan_of(sizes, Bound::high, {});
    plan.contrasts = true;
    const auto follows = [&](std::size_t at) { return program[at].item && !plan.bounds[at]; };
    std::size_t followers = 0;
    for (std::size_t at = 0; at < program.size(); ++at) followers += follows(at) ? 1U : 0U;
    if (followers > 1) add_patterns(plan);
  }
  // One number apart from the rest.
  for (std::size_t bound = 0; bound <= static_cast<std::size_t>(Bound::one); ++bound) {
    for (const Bound rest : {Bound::low, Bound::high, Bound::few}) {
      for (const std::size_t at : numbers) {
        EdgePlan plan =
            plan_of(rest, rest, rest == Bound::low ? Pattern::lowest : Pattern::highest);
        plan.bounds[at] = static_cast<Bound>(bound);
        program[at].is_size ? add_patterns(plan) : add(plan);
      }
    }
  }
  // Every mix of the bounds of the first few.
  const std::size_t mixed = std::min<std::size_t>(numbers.size(), 4);
  for (std::size_t mix = 0; mix < std::size_t{1} << (2 * mixed); ++mix) {
    EdgePlan plan = plan_of(Bound::few, Bound::high, Pattern::rising);
    for (std::size_t number = 0; number < mixed; ++number) {
      plan.bounds[numbers[number]] = static_cast<Bound>((mix >> (2 * number)) & 3U);
    }
    add(plan);
  }
  return plans;
}

}  // namespace

std::vector<EdgePlan> plan_edges(const Program& program) {
  const std::vector<EdgePlan> plans = candidate_plans(program);
  std::vector<std::pair<std::size_t, std::size_t>> sizes_and_plans;
  std::set<std::uint64_t> seen;
  std::size_t large_made = 0;
  std::size_t large_spent = 0;
  std::int64_t effort = Lookahead::effort_at_first;
  for (std::size_t plan = 0; plan < plans.size() && seen.size() < edges_max && effort > 0; ++plan) {
    Following walk{program, plans[plan]};
    if (large_made > pattern_count && large_spent > large_bytes_in_all)
      walk.bytes_max = large_bytes;
    bool made = false;
    try {
      made = walk.run();
    } catch (const TooLarge&) {
      continue;
    }
    effort -= Lookahead::effort_at_first - walk.ahead.effort;
    const std::string& text = walk.input.text;
    if (text.size() > large_bytes) {
      ++large_made;
      large_spent += text.size();
    }
    if (made && seen.insert(hash_bytes(text)).second)
      sizes_and_plans.emplace_back(text.size(), plan);
  }
  std::sort(sizes_and_plans.begin(), sizes_and_plans.end());
  std::vector<EdgePlan> kept;
  kept.reserve(sizes_and_plans.size());
  for (const auto& [size, plan] : sizes_and_plans) kept.push_back(plans[plan]);
  return kept;
}

std::string edge_input(const Program& program, const EdgePlan& plan) {
  Following walk{program, plan};
  walk.run();
  return std::move(walk.input.text);
}

}  // namespace stepcheck::spec
