#include "properties/squid/search/fit_rule.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "properties/squid/search/logarithm.hpp"

namespace stepcheck::squid {
namespace {

constexpr int depth_max = 12;
// The best first split may only be a near likeness of the program's, which spoils all below it.
constexpr std::size_t first_splits_tried = 4;
constexpr int entropy_fraction_bits = 24;
// Among so many features, one gains nearly this many bits by chance. A split that gains less is
// taken only if that is a good part of what is left to explain.
constexpr std::int64_t chance_gain = std::int64_t{14} << entropy_fraction_bits;
constexpr std::int64_t good_part_divisor = 6;
// A rule that counts rounds or pours is harder to search under, so it needs clear evidence.
constexpr std::int64_t count_handicap = 2 * chance_gain;

using KindCounts = std::array<std::size_t, round_kinds.size()>;

struct Split {
  const Feature* feature = nullptr;
  std::int64_t threshold = 0;
  std::int64_t entropy = 0;
};

std::size_t mistakes_of(const Rule& rule, std::span<const Choice> choices) {
  return static_cast<std::size_t>(std::ranges::count_if(
      choices, [&](const Choice& choice) { return rule.choose(choice.position) != choice.kind; }));
}

// Any threshold between the nearest choices that need their own branch does equally well.
std::int64_t plainest_threshold_for(const Rule& rule, std::span<const Choice> choices) {
  std::int64_t low = std::numeric_limits<std::int64_t>::min();
  std::int64_t high = std::numeric_limits<std::int64_t>::max();
  for (const auto& [position, kind] : choices) {
    const std::int64_t value = rule.feature->of(Facts(position));
    const bool at_most = value <= rule.threshold;
    if (rule.branches[at_most ? 1 : 0].choose(position) == kind) continue;
    if (at_most) low = std::max(low, value);
    if (!at_most) high = std::min(high, value);
  }
  const bool bounded = low != std::numeric_limits<std::int64_t>::min() &&
                       high != std::numeric_limits<std::int64_t>::max();
  return bounded ? rule.feature->plainest_threshold(low, high) : rule.threshold;
}

class TreeGrower {
 public:
  explicit TreeGrower(std::size_t choice_count) : count_times_logarithm_(choice_count + 1) {
    for (std::size_t at = 1; at <= choice_count; ++at) {
      const auto count = static_cast<std::int64_t>(at);
      count_times_logarithm_[at] = count * logarithm(count, entropy_fraction_bits);
    }
  }

  // Reorders the choices. The result does not depend on their order.
  [[nodiscard]] Rule grow(std::span<Choice> choices, int depth) const {
    KindCounts counts{};
    for (const Choice& choice : choices) ++counts[static_cast<std::size_t>(choice.kind)];
    Rule best =
        Rule::always(static_cast<RoundKind>(std::ranges::max_element(counts) - counts.begin()));
    const std::int64_t before = entropy(counts);
    if (before == 0 || depth == depth_max) return best;

    std::vector<Split> splits;
    for (const Feature& feature : features()) {
      Split split = best_split(feature, choices, counts);
      if (feature.form >= Feature::Form::round_count) split.entropy += count_handicap;
      if (split.entropy == 0) return grow_from(split, choices, depth);
      if (before - split.entropy > std::min(chance_gain, before / good_part_divisor)) {
        splits.push_back(split);
      }
    }
    std::ranges::stable_sort(splits, {}, &Split::entropy);
    splits.resize(std::min(splits.size(), depth == 0 ? first_splits_tried : 1));

    std::optional<std::size_t> cost_least;
    for (const Split& split : splits) {
      Rule rule = grow_from(split, choices, depth);
      const std::size_t cost = rule.case_count() + mistakes_of(rule, choices);
      if (cost_least && cost >= *cost_least) continue;
      cost_least = cost;
      best = std::move(rule);
    }
    return best;
  }

 private:
  [[nodiscard]] Rule grow_from(const Split& split, std::span<Choice> choices, int depth) const {
    const auto above = std::ranges::partition(choices, [&](const Choice& choice) {
      return split.feature->of(Facts(choice.position)) <= split.threshold;
    });
    Rule rule = Rule::split(*split.feature, split.threshold,
                            grow(choices.first(choices.size() - above.size()), depth + 1),
                            grow(above, depth + 1));
    if (rule.branches[0] == rule.branches[1]) return rule.branches[0];
    rule.threshold = plainest_threshold_for(rule, choices);
    return rule;
  }

  // The bits that it takes to write down which choice is of which kind.
  [[nodiscard]] std::int64_t entropy(const KindCounts& counts) const {
    std::int64_t bits = count_times_logarithm_[std::reduce(counts.begin(), counts.end())];
    for (const std::size_t count : counts) bits -= count_times_logarithm_[count];
    return bits;
  }

  [[nodiscard]] Split best_split(const Feature& feature, std::span<const Choice> choices,
                                 KindCounts above) const {
    Split best{.entropy = entropy(above)};
    // Each holds a value, with the kind in its lowest two bits.
    std::vector<std::int64_t> keys;
    keys.reserve(choices.size());
    for (const auto& [position, kind] : choices) {
      keys.push_back(4 * feature.of(Facts(position)) + static_cast<std::int64_t>(kind));
    }
    std::ranges::sort(keys);
    KindCounts at_most{};
    for (std::size_t at = 0; at + 1 < keys.size(); ++at) {
      const auto kind = static_cast<std::size_t>(keys[at] & 3);
      ++at_most[kind];
      --above[kind];
      if (keys[at] >> 2 == keys[at + 1] >> 2) continue;
      const std::int64_t left = entropy(at_most) + entropy(above);
      if (left < best.entropy) best = {&feature, keys[at] >> 2, left};
    }
    return best;
  }

  std::vector<std::int64_t> count_times_logarithm_;
};

}  // namespace

Rule fit_rule(std::span<const Choice> choices) {
  std::vector<Choice> copies(choices.begin(), choices.end());
  return TreeGrower(copies.size()).grow(copies, 0);
}

}  // namespace stepcheck::squid
