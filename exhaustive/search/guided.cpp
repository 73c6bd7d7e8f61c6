#include "exhaustive/search/guided.hpp"

#include <unordered_map>

#include "exhaustive/search/ladder.hpp"
#include "exhaustive/search/scout.hpp"
#include "exhaustive/system/clock.hpp"
#include "properties/core/hash.hpp"

namespace stepcheck {
namespace {

constexpr std::uint64_t guided_purpose = 0x677569646564;  // "guided"

// Estimates, for two cores. A search of fixed effort counts its work by them, and never by a clock.
constexpr double fixed_effort_seconds = 3;
constexpr double seconds_per_trace = 3e-5;
constexpr double seconds_per_byte_traced = 5e-8;
constexpr double seconds_per_proposal = 5e-3;

// A longer input is judged in any case, and is too long to be improved.
constexpr std::uint64_t traced_bytes_max = 300'000;
// With more, an input is too slow to be changed thousands of times.
constexpr std::uint64_t explored_blocks_max = 300'000;
// A run that gets this far is plainly costly, and the plain build tells sooner how costly.
constexpr std::uint64_t traced_blocks_max = 30'000'000;
// From here a quadratic cost stands out, even by the clock.
constexpr std::uint64_t telling_bytes_min = 100'000;
// Of the plain build, roughly.
constexpr double blocks_per_second = 1e9;
constexpr double noise_seconds_max = 0.05;

// What needs no second build: the steps, and the kind of answer, since a rare one has its own code.
void add_features(const Trial& trial, std::vector<std::uint32_t>& features) {
  features.push_back(fold(1, class_of_count(trial.verdict.steps)));
  features.push_back(fold(2, class_of_count(trial.output.size())));
  std::uint32_t shape = 3;
  for (const char letter :
       trial.output.substr(0, std::min(trial.output.find_first_of(" \n"), 20UL)))
    shape = fold(shape, letter >= '1' && letter <= '9' ? 1 : static_cast<std::uint32_t>(letter));
  // Or else each word that it prints would be a behaviour.
  features.push_back(fold(4, shape % 64));
}

class GuidedSearch final : public Searcher {
 public:
  GuidedSearch(const Guidance& guidance, Tracers tracers, const Effort& effort)
      : guidance_(guidance), tracers_(std::move(tracers)), effort_(effort) {
    if (effort.has_few_cases) tracers_ = {};
    // Half of the work goes to small inputs, and of the rest a double share to the largest.
    // Or else half goes to the largest.
    double small_share = static_cast<double>(ladder_.size() + 1);
    double top_share = 2;
    const bool prefers_long_inputs = effort.seeks_a_time_out || effort.has_few_cases;
    if (prefers_long_inputs) top_share = std::exchange(small_share, 1);
    for (std::size_t rung = 0; rung < ladder_.size(); ++rung) {
      const bool is_telling = ladder_.bytes_at(rung) >= telling_bytes_min && prefers_long_inputs;
      lanes_.push_back({rung,
                        rung + 1 == ladder_.size() ? top_share
                        : is_telling               ? 4.0
                                                   : 1.0,
                        judging_seconds(ladder_.bytes_at(rung))});
    }
    lanes_.push_back({std::nullopt, small_share, judging_seconds(0)});
  }

  std::vector<Proposal> propose() override {
    if ((effort_.is_fixed && seconds_ >= fixed_effort_seconds) || judged_ >= effort_.cases_max)
      return {};
    if (leads_tried_ < leads_.size()) return propose_leads();
    const auto urgent = ladder_.urgent_rung();
    if (!urgent && is_the_scouts_turn())
      return scout_.propose(lanes_.back().seconds_per_draft, effort_.threads, effort_.seed);
    lane_ = urgent ? &lanes_[*urgent] : &*std::ranges::min_element(lanes_, {}, &Lane::next_end);
    const double seconds = std::max(seconds_per_proposal, 2 * judging_seconds(0));
    const auto threads = static_cast<std::size_t>(effort_.is_fixed ? 2 : effort_.threads);
    // Before a lane's first round, its cost is only a guess.
    const bool is_cheap = lane_->seconds > 0 && lane_->seconds_per_draft <= seconds;
    batches_.assign(is_cheap ? 4 * threads : threads, {});
    const std::uint64_t width_max = (effort_.cases_max - judged_) / batches_.size();
    const std::uint64_t width = std::max<std::uint64_t>(
        1, std::min({static_cast<std::uint64_t>(seconds / lane_->seconds_per_draft), width_max,
                     2 * lane_->width, std::uint64_t{128}}));
    lane_->width = width;
    round_start_ = now_seconds();
    std::vector<Proposal> round;
    round.reserve(batches_.size());
    for (Batch& batch : batches_) {
      if (!lane_->rung) take_scouted(batch, width - width / (tracers_.subject ? 2 : 4));
      round.emplace_back([this, &batch, width, number = proposals_++] {
        return fill(batch, width, {effort_.seed, guided_purpose, number});
      });
    }
    return round;
  }

  // Other proposals of the round are still reading what has been kept, so this only takes a note.
  void observe(const Candidate& candidate, const Trial& trial) override {
    ++judged_;
    estimate_ += judging_seconds(candidate.input.size());
    if (!trial.verdict.passed()) return;
    Seen& seen = seen_[hash_bytes(candidate.input)];
    add_features(trial, seen.features);
    // With no reference at all, no input is beyond its reach.
    seen.unanswered = trial.unanswered && guidance_.reference;
    if (effort_.is_fixed) return;
    // What every run takes, and as much again for its noise, would drown what a short input costs.
    double& least = seconds_min_[trial.warm ? 1 : 0];
    least = std::min(least, trial.cpu_seconds);
    const double floor = least + std::min(least, noise_seconds_max);
    seen.costs = {
        static_cast<std::uint64_t>(blocks_per_second * std::max(trial.cpu_seconds - floor, 0.0)),
        trial.memory_bytes};
  }

  void end_round() override {
    if (lane_ != nullptr) take_findings();
    scouted_seconds_ += scout_.end_round();
    lane_ = nullptr;
  }

 private:
  struct Lane {
    // Empty for the corpus.
    std::optional<std::size_t> rung;
    double share = 1;
    double seconds_per_draft = 0;
    double seconds = 0;
    std::uint64_t width = 2;

    [[nodiscard]] double next_end() const { return (seconds + seconds_per_draft) / share; }
  };
  struct Finding {
    Draft draft;
    bool is_fresh = false;
    // With the features and comparisons of the reference too.
    Trace trace;
    std::uint64_t reference_blocks = 0;
  };
  struct Batch {
    std::vector<Finding> findings;
    double estimate = 0;
  };
  struct Seen {
    std::vector<std::uint32_t> features;
    Costs costs{};
    bool unanswered = false;
  };

  [[nodiscard]] double judging_seconds(std::uint64_t bytes) const {
    return effort_.start_seconds + guidance_.seconds_for(bytes);
  }

  // It gets up to half of the time. Behind the reference it finds nothing until its inputs are
  // judged, so it then gets a fifth.
  [[nodiscard]] bool is_the_scouts_turn() const {
    const double seconds_max = tracers_.subject ? seconds_ : seconds_ / 4;
    return !effort_.is_fixed && !effort_.seeks_a_time_out && scouted_seconds_ < seconds_max &&
           lanes_.back().seconds > 0 && scout_.is_worth_a_turn(lanes_.back().seconds_per_draft);
  }

  void take_scouted(Batch& batch, std::uint64_t count) {
    for (std::string& input : scout_.take(count, has_met_a_slow_one_ ? fresh_bytes_ : UINT64_MAX)) {
      const std::uint64_t lineage = hash_bytes(input);
      batch.findings.push_back({{std::move(input), lineage}});
    }
  }

  [[nodiscard]] Names readable_leads() const {
    Names kept;
    std::ranges::copy_if(effort_.leads, std::back_inserter(kept), guidance_.reads);
    std::ranges::copy_if(effort_.tests, std::back_inserter(kept), guidance_.reads);
    return kept;
  }

  // The next ones, as far as they belong to one lane. A short one joins the corpus.
  std::vector<Proposal> propose_leads() {
    const auto lane_of = [&](const std::string& lead) {
      const std::size_t rung = ladder_.rung_of(lead);
      return rung == 0 ? &lanes_.back() : &lanes_[rung];
    };
    lane_ = lane_of(leads_[leads_tried_]);
    batches_.clear();
    for (; leads_tried_ < leads_.size() && lane_of(leads_[leads_tried_]) == lane_; ++leads_tried_)
      batches_.push_back({{{{leads_[leads_tried_], leads_tried_}}}});
    round_start_ = now_seconds();
    std::vector<Proposal> round;
    round.reserve(batches_.size());
    for (Batch& batch : batches_) {
      round.emplace_back([this, &batch] {
        trace(batch);
        return std::vector<Candidate>{{batch.findings.front().draft.input}};
      });
    }
    return round;
  }

  [[nodiscard]] Finding next_finding(bool is_first, RandomStream& random) const {
    if (lane_->rung) return {ladder_.draft(*lane_->rung, is_first, corpus_, random)};
    // Where a few more digits make a run slow, one careless change costs as much as a thousand.
    const std::uint64_t room_bytes =
        has_met_a_slow_one_ ? std::min<std::uint64_t>(fresh_bytes_ / 3 + 1, 128) : 128;
    if (corpus_.size() > 0 && random.below(4) != 0)
      return {{corpus_.mutant(random, room_bytes), random.next()}};
    return {{guidance_.fresh(random, fresh_bytes_), random.next()}, true};
  }

  // Returns whether any program was traced.
  bool trace(Batch& batch) const {
    Names inputs;
    for (const Finding& finding : batch.findings) inputs.push_back(finding.draft.input);
    const auto traces_by = [&](const Tracer& tracer, std::uint64_t blocks_min) {
      // The corpus keeps nothing heavy, so it need not know how heavy.
      const bool wants_the_cost = lane_->rung || blocks_min >= traced_blocks_max;
      std::vector<Trace> traces =
          tracer(inputs, wants_the_cost ? traced_blocks_max : blocks_min + 2 * explored_blocks_max);
      for (std::size_t at = 0; at < traces.size(); ++at) {
        batch.estimate +=
            seconds_per_trace + seconds_per_byte_traced * static_cast<double>(inputs[at].size());
      }
      return traces;
    };
    if (lane_->rung && (!tracers_.subject || ladder_.bytes_at(*lane_->rung) > traced_bytes_max))
      return false;
    if (tracers_.subject) {
      for (auto finding = batch.findings.begin();
           Trace & own : traces_by(tracers_.subject, blocks_min_[0]))
        finding++->trace = std::move(own);
    }
    if (lane_->rung || !tracers_.reference) return tracers_.subject != nullptr;
    for (auto finding = batch.findings.begin();
         const Trace& other : traces_by(tracers_.reference, blocks_min_[1])) {
      std::ranges::copy(other.features, std::back_inserter(finding->trace.features));
      std::ranges::copy(other.comparisons, std::back_inserter(finding->trace.comparisons));
      finding++->reference_blocks = other.blocks;
    }
    return true;
  }

  // Where judging takes longer than tracing, it is spent on what is new, and on a share of the
  // rest.
  std::vector<Candidate> fill(Batch& batch, std::uint64_t width, RandomStream random) const {
    while (batch.findings.size() < width)
      batch.findings.push_back(
          next_finding(&batch == batches_.data() && batch.findings.empty(), random));
    const bool is_traced = trace(batch);
    const auto odds = static_cast<std::uint64_t>(
        std::clamp(judging_seconds(0) / (3 * seconds_per_trace), 1.0, 16.0));
    std::vector<Candidate> candidates;
    for (const Finding& finding : batch.findings) {
      const std::string& input = finding.draft.input;
      const bool is_new = lane_->rung
                              ? ladder_.is_a_record(*lane_->rung, costs_of(finding.trace))
                              : is_light(finding) && corpus_.would_keep(input, finding.trace);
      // The odds for a heavy one are as much longer as it may cost more.
      const std::uint64_t weight = lane_->rung || is_light(finding) ? 1 : 8;
      if (!is_traced || is_new || finding.trace.has_failed || is_off_the_scale(finding.trace) ||
          random.below(weight * odds) == 0)
        candidates.push_back({input});
    }
    return candidates;
  }

  // Beyond what every run does, such as filling a table.
  [[nodiscard]] Costs costs_of(const Trace& trace) const {
    return {trace.blocks - std::min(trace.blocks, blocks_min_[0]), trace.memory_bytes};
  }
  static bool is_off_the_scale(const Trace& trace) { return trace.blocks >= traced_blocks_max; }
  [[nodiscard]] std::uint64_t blocks_of(const Finding& finding) const {
    return costs_of(finding.trace)[0] + finding.reference_blocks -
           std::min(finding.reference_blocks, blocks_min_[1]);
  }
  [[nodiscard]] bool is_light(const Finding& finding) const {
    return blocks_of(finding) <= explored_blocks_max;
  }

  void keep(Finding& finding, const Seen& seen) {
    const Trace& trace = finding.trace;
    Costs costs = trace.blocks > 0 ? costs_of(trace) : seen.costs;
    if (trace.was_cut_off) costs[0] = std::max(costs[0], seen.costs[0]);
    ladder_.offer(lane_->rung.value_or(0), finding.draft, costs, is_off_the_scale(trace));
    if (lane_->rung || seen.unanswered || !is_light(finding)) return;
    std::ranges::copy(seen.features, std::back_inserter(finding.trace.features));
    corpus_.offer(finding.draft.input, trace, costs);
  }

  // Fresh inputs stay where both programs are quick, which for a brute force may be a few bytes.
  void learn_reach(const Finding& finding, bool unanswered) {
    constexpr std::uint64_t fresh_bytes_max = 4'096;
    const std::uint64_t bytes = finding.draft.input.size();
    if (unanswered || !is_light(finding)) {
      has_met_a_slow_one_ = true;
      fresh_bytes_ = std::min(fresh_bytes_, std::max(bytes, fresh_bytes_ - fresh_bytes_ / 4));
    } else if (!has_met_a_slow_one_ && fresh_bytes_ < 64) {
      ++fresh_bytes_;
    } else if (2 * bytes > fresh_bytes_ && ++quick_ones_ % 8 == 0) {
      fresh_bytes_ = std::min(fresh_bytes_ + fresh_bytes_ / 16 + 1, fresh_bytes_max);
    }
  }

  void take_findings() {
    if (lane_->rung) ladder_.end_turn(*lane_->rung);
    for (Batch& batch : batches_) {
      estimate_ += batch.estimate;
      for (Finding& finding : batch.findings) {
        if (finding.trace.blocks > 0)
          blocks_min_[0] = std::min(blocks_min_[0], finding.trace.blocks);
        if (finding.reference_blocks > 0)
          blocks_min_[1] = std::min(blocks_min_[1], finding.reference_blocks);
        // A draft that was not judged has still been made.
        estimate_ +=
            seconds_per_block * static_cast<double>(blocks_of(finding)) +
            seconds_per_byte_traced * static_cast<double>(200 + finding.draft.input.size());
        const auto seen = seen_.find(hash_bytes(finding.draft.input));
        if (finding.is_fresh) learn_reach(finding, seen != seen_.end() && seen->second.unanswered);
        if (seen != seen_.end()) keep(finding, seen->second);
      }
    }
    const double seconds = effort_.is_fixed ? estimate_ : now_seconds() - round_start_;
    // The proposals of a round run side by side.
    const double threads = effort_.is_fixed ? 1 : effort_.threads;
    lane_->seconds_per_draft =
        threads * seconds / static_cast<double>(batches_[0].findings.size() * batches_.size());
    lane_->seconds += seconds;
    seconds_ += seconds;
    estimate_ = 0;
    seen_.clear();
  }

  const Guidance& guidance_;
  Tracers tracers_;
  Effort effort_;
  Corpus corpus_{guidance_};
  Names leads_ = readable_leads();
  Ladder ladder_{guidance_};
  std::vector<Lane> lanes_;
  Scout scout_{guidance_, tracers_.subject ? tracers_.subject : tracers_.reference,
               tracers_.subject != nullptr, leads_};
  // Of the subject and of the reference.
  std::array<std::uint64_t, 2> blocks_min_{UINT64_MAX, UINT64_MAX};
  // Of the subject's cold runs and of its warm ones.
  std::array<double, 2> seconds_min_{HUGE_VAL, HUGE_VAL};
  std::uint64_t fresh_bytes_ = 16, quick_ones_ = 0;
  bool has_met_a_slow_one_ = false;
  std::uint64_t proposals_ = 0, judged_ = 0, leads_tried_ = 0;
  double seconds_ = 0, scouted_seconds_ = 0;

  // Of the round, which is all in one lane.
  Lane* lane_ = nullptr;
  std::vector<Batch> batches_;
  std::unordered_map<std::uint64_t, Seen> seen_;
  double round_start_ = 0, estimate_ = 0;
};

}  // namespace

std::unique_ptr<Searcher> guided_search(const Guidance& guidance, Tracers tracers,
                                        const Effort& effort) {
  return std::make_unique<GuidedSearch>(guidance, std::move(tracers), effort);
}

}  // namespace stepcheck
