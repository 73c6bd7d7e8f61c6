// The slowest recipes at one scale, the slowest first, and what to try next.
#pragma once

#include "exhaustive/search/search.hpp"

namespace stepcheck {

class Leaders {
 public:
  struct Leader {
    Recipe recipe;
    double seconds = 0;
  };

  explicit Leaders(std::uint64_t bold_changes) : bold_changes_(bold_changes) {}

  [[nodiscard]] bool empty() const { return leaders_.empty(); }
  [[nodiscard]] const Leader& first() const { return leaders_.front(); }
  [[nodiscard]] double slowest() const { return empty() ? 0 : first().seconds; }
  [[nodiscard]] bool would_keep(double seconds) const {
    return leaders_.size() < leaders_max || seconds > margin * leaders_.back().seconds;
  }
  [[nodiscard]] bool is_a_record(double seconds) const {
    return empty() || seconds > margin * slowest();
  }

  // That have not been tried since the last record.
  [[nodiscard]] bool has_bold_changes_left() const { return bold_ones_left_ > 0; }

  void offer(Leader leader) {
    if (leader.seconds > margin * record_seconds_) {
      record_seconds_ = leader.seconds;
      bold_ones_left_ = bold_changes_;
    }
    const auto place =
        std::ranges::upper_bound(leaders_, leader.seconds, std::greater{}, &Leader::seconds);
    leaders_.insert(place, std::move(leader));
    if (leaders_.size() > leaders_max) leaders_.pop_back();
  }

  // So that a time that was only bad luck does not hold its place for ever.
  void age() {
    for (Leader& leader : leaders_) leader.seconds *= 0.995;
  }

  // Chance alone would seldom hit on the one item and style that the first lacks, so those are
  // tried in turn. Now and then it starts afresh, since most changes to a dead end stay in it.
  [[nodiscard]] Recipe variation(RandomStream& random, std::uint64_t odds_against_afresh) {
    if (has_bold_changes_left() && random.below(3) != 0) {
      --bold_ones_left_;
      Recipe recipe = empty() ? Recipe{} : first().recipe;
      recipe.push_back(next_bold_++ % bold_changes_);
      return recipe;
    }
    const bool is_afresh = empty() || random.below(odds_against_afresh + 1) == 0;
    Recipe recipe = is_afresh ? Recipe{} : leaders_[often_first(random, leaders_.size())].recipe;
    do {
      recipe.push_back(random.next());
    } while (random.below(4) == 0);
    return recipe;
  }

 private:
  static constexpr std::size_t leaders_max = 3;
  static constexpr double margin = 1.08;

  std::vector<Leader> leaders_;
  // It does not age, or the bold changes would never come to an end.
  double record_seconds_ = 0;
  std::uint64_t bold_changes_, next_bold_ = 0, bold_ones_left_ = bold_changes_;
};

}  // namespace stepcheck
