#include "exhaustive/search/search.hpp"
#include "exhaustive/system/clock.hpp"

namespace stepcheck {
namespace {

class SearchesInTurns final : public Searcher {
 public:
  SearchesInTurns(std::unique_ptr<Searcher> first, std::unique_ptr<Searcher> second, bool is_fixed)
      : searches_{std::move(first), std::move(second)}, is_fixed_(is_fixed) {}

  std::vector<Proposal> propose() override {
    round_start_ = now_seconds();
    for (;;) {
      current_ = seconds_[1] * searches_[0]->claim() < seconds_[0] * searches_[1]->claim() ? 1 : 0;
      if (std::isinf(seconds_[current_])) return {};
      if (auto round = searches_[current_]->propose(); !round.empty()) return round;
      seconds_[current_] = HUGE_VAL;
    }
  }

  void observe(const Candidate& candidate, const Trial& trial) override {
    searches_[current_]->observe(candidate, trial);
    searches_[1 - current_]->overhear(trial);
  }

  // Not at the next proposal, since a third search may have a turn in between.
  void end_round() override {
    searches_[current_]->end_round();
    if (!is_fixed_) seconds_[current_] += now_seconds() - round_start_;
  }

 private:
  std::array<std::unique_ptr<Searcher>, 2> searches_;
  bool is_fixed_;
  // Infinite for one that has ended.
  std::array<double, 2> seconds_{};
  std::size_t current_ = 0;
  double round_start_ = 0;
};

}  // namespace

std::unique_ptr<Searcher> in_turns(std::unique_ptr<Searcher> first,
                                   std::unique_ptr<Searcher> second, const Effort& effort) {
  return std::make_unique<SearchesInTurns>(std::move(first), std::move(second), effort.is_fixed);
}

}  // namespace stepcheck
