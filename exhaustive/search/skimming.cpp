#include "exhaustive/search/skimming.hpp"

#include <atomic>

#include "exhaustive/system/clock.hpp"

namespace stepcheck {
namespace {

constexpr std::uint64_t skimming_purpose = 0x736b696d;  // "skim"

constexpr double patience_seconds = 0.04;
// With more, a quick input costs as much as a slow one.
constexpr std::uint64_t tries_per_quick_one_max = 24;

class SkimmingSearch final : public Searcher {
 public:
  SkimmingSearch(const Guidance& guidance, Timer timer, const Effort& effort)
      : guidance_(guidance), timer_(std::move(timer)), effort_(effort) {}

  std::vector<Proposal> propose() override {
    if (proposals_ >= tries_per_quick_one_max * (quick_ones_ + 1)) return {};
    round_start_ = now_seconds();
    // A crash needs no answer, and the reference may be slow where the solution is not.
    wants_answers_ = seconds_[1] < seconds_[0];
    const std::size_t count = (wants_answers_ ? 2 : 12) * static_cast<std::size_t>(effort_.threads);
    std::vector<Proposal> round;
    round.reserve(count);
    while (round.size() < count)
      round.emplace_back([this, number = proposals_++] { return candidates_for(number); });
    return round;
  }

  void observe(const Candidate& /*candidate*/, const Trial& /*trial*/) override {}

  void end_round() override { seconds_[wants_answers_ ? 1 : 0] += now_seconds() - round_start_; }

 private:
  std::vector<Candidate> candidates_for(std::uint64_t number) {
    if (now_seconds() >= effort_.deadline) return {};
    RandomStream random{effort_.seed, skimming_purpose, number};
    const std::uint64_t bytes_max = std::uint64_t{256} << random.below(9);
    std::string input = guidance_.large(random, bytes_max);
    const Timing timing = timer_(input, patience_seconds);
    if (timing.seconds >= patience_seconds) return {};
    ++quick_ones_;
    if (!wants_answers_ && !timing.has_failed) return {};
    return {{std::move(input)}};
  }

  const Guidance& guidance_;
  Timer timer_;
  Effort effort_;
  std::uint64_t proposals_ = 0;
  std::atomic<std::uint64_t> quick_ones_ = 0;
  // Spent on crashes alone, and on answers too.
  std::array<double, 2> seconds_{};

  // Of the round.
  bool wants_answers_ = false;
  double round_start_ = 0;
};

}  // namespace

bool can_skim(const Guidance& guidance, const Effort& effort) {
  return !effort.is_fixed && effort.cases_max == UINT64_MAX && guidance.call_for &&
         effort.has_few_cases && !effort.seeks_a_time_out;
}

std::unique_ptr<Searcher> skimming_search(const Guidance& guidance, Timer timer,
                                          const Effort& effort) {
  return std::make_unique<SkimmingSearch>(guidance, std::move(timer), effort);
}

}  // namespace stepcheck
