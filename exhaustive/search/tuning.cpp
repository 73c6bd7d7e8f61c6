#include "exhaustive/search/tuning.hpp"

#include <ranges>
#include <unordered_set>

#include "exhaustive/search/leaders.hpp"
#include "exhaustive/system/clock.hpp"
#include "properties/core/hash.hpp"

namespace stepcheck {
namespace {

constexpr std::uint64_t tuning_purpose = 0x74756e696e67;  // "tuning"

// Any smaller, and a quadratic cost of seconds would be lost in the clock's noise.
constexpr std::int64_t sketch_scale = 6;
// A subject that needs longer for a plain sketch gets smaller ones, and so more of them.
constexpr double sketch_seconds_max = 0.1;
constexpr std::int64_t small_sketch_scale = 24;
// A difference below it is noise.
constexpr double telling_seconds = 0.003;
constexpr double head_start_seconds = 1;
constexpr double claim_min = 0.25, claim_max = 2;

class TuningSearch final : public Searcher {
 public:
  TuningSearch(const Guidance& guidance, Timer timer, const Effort& effort)
      : guidance_(guidance), timer_(std::move(timer)), effort_(effort) {
    if (effort.recipes != nullptr) untried_ = effort.recipes->recipes();
    // The plain one comes first, as the measure of the others.
    untried_.emplace_back();
  }

  std::vector<Proposal> propose() override {
    round_start_ = now_seconds();
    is_full_size_ = seconds_[1] < full_size_claim() * seconds_[0];
    const auto threads = static_cast<std::size_t>(effort_.threads);
    const bool is_narrow = is_full_size_ ? !is_closing_in() : sketches_.empty();
    tries_.assign(is_narrow ? threads : 4 * threads, {});
    for (Try& one : tries_) {
      if (!is_full_size_ && !untried_.empty()) {
        one.recipe = std::move(untried_.back());
        untried_.pop_back();
        continue;
      }
      RandomStream random{effort_.seed, tuning_purpose, proposals_++};
      one.recipe = !is_full_size_ ? sketches_.variation(random, has_a_pattern() ? 2 : 1)
                   : has_a_winner() || full_size_.empty() ? sketches_.variation(random, 1'000)
                                                          : full_size_.variation(random, 1'000);
    }
    if (is_full_size_ && has_a_winner()) {
      tries_.front().recipe = sketches_.first().recipe;
      promoted_seconds_ = sketches_.first().seconds;
    }
    std::vector<Proposal> round;
    round.reserve(tries_.size());
    for (Try& one : tries_) round.emplace_back([this, &one] { return candidates_for(one); });
    return round;
  }

  // Only a sketch that has been judged can come first, since an illegal one may be slow for
  // nothing.
  void observe(const Candidate& candidate, const Trial& trial) override {
    if (trial.verdict.passed()) judged_.emplace(hash_bytes(candidate.input), trial.cpu_seconds);
  }

  void end_round() override {
    seconds_[is_full_size_ ? 1 : 0] += now_seconds() - round_start_;
    if (sketches_.empty() && is_too_large(tries_.front())) {
      scale_ = small_sketch_scale;
      for (Try& one : tries_ | std::views::reverse) untried_.push_back(std::move(one.recipe));
      return;
    }
    Leaders& leaders = is_full_size_ ? full_size_ : sketches_;
    // A night of searching must not fill the memory.
    if (timed_.size() > 100'000) timed_.clear();
    for (Try& one : tries_) {
      timed_.insert(one.input_hash);
      if (plain_seconds_ == 0) plain_seconds_ = one.seconds;
      if (const auto judged = judged_.extract(one.input_hash)) {
        if (is_full_size_) one.seconds = judged.mapped();
      } else if (!one.needs_no_judging) {
        // A winner that is refused at full size, or crashes there, is still the best start.
        if (is_full_size_ && leaders.empty())
          leaders.offer({std::move(one.recipe), promoted_seconds_});
        continue;
      } else if (!is_full_size_) {
        one.seconds = std::min(one.seconds, leaders.slowest());
      }
      if (is_full_size_ && leaders.is_a_record(one.seconds)) seconds_to_record_ = seconds_spent();
      leaders.offer({std::move(one.recipe), one.seconds});
    }
    if (!is_full_size_) sketches_.age();
    if (effort_.recipes != nullptr && has_a_pattern()) {
      if (!page_) page_ = effort_.recipes->new_page();
      effort_.recipes->write(*page_, sketches_.first().recipe);
    }
  }

  void overhear(const Trial& trial) override {
    rivals_seconds_ = std::max(rivals_seconds_, trial.cpu_seconds);
  }

  // It asks for more only while it still sets records, near the limit and ahead of the other
  // search.
  [[nodiscard]] double claim() const override {
    // Most faults fall to the other search at once.
    if (!effort_.seeks_a_time_out && now_seconds() < start_ + head_start_seconds) return 0;
    // The spec's conditions, or a validator, may leave hardly any recipe.
    if (sketches_.empty() && proposals_ >= 16) return 0.1;
    if (has_something_to_try()) return claim_max;
    if (seconds_spent() > 2 * seconds_to_record_ + 1) return claim_min;
    const double own = full_size_.slowest();
    const double lead = std::min(std::pow(own / rivals_seconds_, 2), claim_max);
    return std::max(lead * std::min(4 * own / effort_.time_limit, 1.0), claim_min);
  }

 private:
  struct Try {
    Recipe recipe;
    std::uint64_t input_hash = 0;
    double seconds = 0;
    bool needs_no_judging = false;
  };

  [[nodiscard]] bool has_a_pattern() const {
    return sketches_.slowest() > 1.5 * plain_seconds_ + telling_seconds;
  }

  [[nodiscard]] bool has_a_winner() const {
    return sketches_.slowest() > std::max(1.1 * promoted_seconds_, 1.3 * plain_seconds_);
  }

  // One more change may be all that it takes, and the sketches have not shown which.
  [[nodiscard]] bool is_closing_in() const {
    const double foretold = has_a_pattern() ? sketches_.slowest() * static_cast<double>(scale_) : 0;
    return 3 * std::max(full_size_.slowest(), foretold) > effort_.time_limit &&
           full_size_.has_bold_changes_left() && !sketches_.has_bold_changes_left();
  }

  // Beside random changes to its leaders.
  [[nodiscard]] bool has_something_to_try() const {
    if (effort_.seeks_a_time_out && is_closing_in()) return true;
    return has_a_pattern() ? has_a_winner() || sketches_.has_bold_changes_left()
                           : effort_.seeks_a_time_out && proposals_ < 512;
  }

  // Against the sketches' time. They can mislead, so a slow pattern is tuned at full size as well.
  [[nodiscard]] double full_size_claim() const {
    if (is_closing_in()) return 4;
    if (has_a_winner()) return 1;
    return has_a_pattern() && !sketches_.has_bold_changes_left() ? 0.5 : 0;
  }

  [[nodiscard]] bool is_too_large(const Try& one) const {
    return scale_ == sketch_scale && one.recipe.empty() && one.seconds > sketch_seconds_max;
  }

  [[nodiscard]] double seconds_spent() const { return seconds_[0] + seconds_[1]; }

  // Judging may cost many times a run of the subject, so most inputs are only timed.
  std::vector<Candidate> candidates_for(Try& one) const {
    if (now_seconds() >= effort_.deadline) return {};
    std::optional<std::string> input =
        guidance_.by_recipe(effort_.seed, one.recipe, is_full_size_ ? 1 : scale_);
    if (!input) return {};
    one.input_hash = hash_bytes(*input);
    // Many changes leave the input as it was.
    if (timed_.contains(one.input_hash)) return {};
    if (!(is_full_size_ ? is_telling_at_full_size(one, *input) : is_a_telling_sketch(one, *input)))
      return {};
    return {{std::move(*input)}};
  }

  bool is_a_telling_sketch(Try& one, const std::string& input) const {
    const double seconds_max = effort_.time_limit / 4;
    const Timing timing = timer_(input, seconds_max);
    one.seconds = timing.seconds;
    if (timing.has_failed) return true;
    if (sketches_.empty() && is_too_large(one)) return false;
    if (sketches_.would_keep(one.seconds))
      one.seconds = std::min(one.seconds, timer_(input, seconds_max).seconds);
    if (sketches_.is_a_record(one.seconds)) return true;
    one.needs_no_judging = sketches_.would_keep(one.seconds);
    return false;
  }

  bool is_telling_at_full_size(Try& one, const std::string& input) const {
    // Then judging is no more than timing.
    if (effort_.seeks_a_time_out) return true;
    const Timing timing = timer_(input, effort_.time_limit);
    one.seconds = timing.seconds;
    // The report should show a case that comes near the limit.
    const bool is_near =
        2 * one.seconds > effort_.time_limit && full_size_.is_a_record(one.seconds);
    one.needs_no_judging = !timing.has_failed && !is_near;
    return !one.needs_no_judging;
  }

  const Guidance& guidance_;
  Timer timer_;
  Effort effort_;
  double start_ = now_seconds();
  // The next one last.
  std::vector<Recipe> untried_;
  std::optional<std::size_t> page_;
  std::int64_t scale_ = sketch_scale;
  Leaders sketches_{guidance_.bold_changes}, full_size_{guidance_.bold_changes};
  std::unordered_set<std::uint64_t> timed_;
  // Of the first sketch, and of the last that was made at full size.
  double plain_seconds_ = 0, promoted_seconds_ = 0;
  // Of the other search's slowest case.
  double rivals_seconds_ = telling_seconds;
  // Spent on sketches, and at full size.
  std::array<double, 2> seconds_{};
  // Spent until the last record at full size.
  double seconds_to_record_ = 0;
  std::uint64_t proposals_ = 0;

  // Of the round.
  bool is_full_size_ = false;
  std::vector<Try> tries_;
  std::map<std::uint64_t, double> judged_;
  double round_start_ = 0;
};

}  // namespace

bool can_tune(const Guidance& guidance, const Effort& effort) {
  return !effort.is_fixed && effort.cases_max == UINT64_MAX && guidance.call_for &&
         guidance.typical_bytes > 256 && (effort.seeks_a_time_out || !effort.has_few_cases);
}

std::unique_ptr<Searcher> tuning_search(const Guidance& guidance, Timer timer,
                                        const Effort& effort) {
  return std::make_unique<TuningSearch>(guidance, std::move(timer), effort);
}

}  // namespace stepcheck
