#include "exhaustive/search/scout.hpp"

#include "exhaustive/system/clock.hpp"

namespace stepcheck {
namespace {

constexpr std::uint64_t scout_purpose = 0x73636f7574;  // "scout"

constexpr double gain_min = 8;
// A guess, until there have been a few rounds.
constexpr double first_seconds_per_draft = 1e-4;
constexpr std::uint64_t telling_drafts = 64;
constexpr double seconds_per_batch = 1e-2;
constexpr std::uint64_t short_bytes = 256;

}  // namespace

Scout::Scout(const Guidance& guidance, Tracer tracer, bool traces_the_subject,
             std::span<const std::string> inputs)
    : guidance_(guidance), tracer_(std::move(tracer)), traces_the_subject_(traces_the_subject) {
  std::ranges::copy_if(inputs, std::back_inserter(first_inputs_),
                       [](const std::string& input) { return input.size() <= short_bytes; });
}

bool Scout::is_worth_a_turn(double seconds_per_draft) const {
  if (drafts_ < telling_drafts)
    return tracer_ && seconds_per_draft > gain_min * first_seconds_per_draft;
  return corpus_ && corpus_->size() > 0 && seconds_per_draft > gain_min * seconds_per_draft_min_;
}

std::vector<Proposal> Scout::propose(double seconds_per_draft, int threads, std::uint64_t seed) {
  if (!corpus_) corpus_.emplace(guidance_);
  // The slower the search is, the longer a run it pays to follow.
  const auto blocks_max = static_cast<std::uint64_t>(
      std::clamp(seconds_per_draft / (16 * gain_min * seconds_per_block), 2e4, 3e6));
  threads_ = threads;
  batches_.assign(4 * static_cast<std::size_t>(threads), {});
  batches_.front().inputs = std::exchange(first_inputs_, {});
  round_start_ = now_seconds();
  std::vector<Proposal> round;
  round.reserve(batches_.size());
  for (Batch& batch : batches_) {
    round.emplace_back([this, &batch, blocks_max, seed, number = proposals_++] {
      return fill(batch, width_, blocks_max, {seed, scout_purpose, number});
    });
  }
  return round;
}

std::vector<Candidate> Scout::fill(Batch& batch, std::uint64_t width, std::uint64_t blocks_max,
                                   RandomStream random) const {
  while (batch.inputs.size() < width) {
    batch.inputs.push_back(corpus_ && corpus_->size() > 0 && random.below(4) != 0
                               ? corpus_->mutant(random, 32)
                               : guidance_.fresh(random, short_bytes >> random.below(5)));
  }
  batch.traces = tracer_(batch.inputs, blocks_max);
  std::vector<Candidate> suspect;
  for (std::size_t at = 0; at < batch.traces.size() && traces_the_subject_; ++at) {
    const Trace& trace = batch.traces[at];
    // The shorter the input, the likelier it is that a long run would never end.
    if (trace.has_failed || (trace.was_cut_off && batch.inputs[at].size() < cut_off_bytes_))
      suspect.push_back({batch.inputs[at]});
  }
  return suspect;
}

double Scout::end_round() {
  if (batches_.empty() || !corpus_) return 0;
  const std::uint64_t drafts_before = drafts_;
  for (const Batch& batch : std::exchange(batches_, {})) {
    drafts_ += batch.traces.size();
    for (std::size_t at = 0; at < batch.traces.size(); ++at) {
      const Trace& trace = batch.traces[at];
      if (trace.was_cut_off) cut_off_bytes_ = std::min(cut_off_bytes_, batch.inputs[at].size());
      if (trace.was_cut_off || trace.has_failed) continue;
      if (corpus_->would_keep(batch.inputs[at], trace)) discoveries_.push_back(batch.inputs[at]);
      corpus_->offer(batch.inputs[at], trace, {});
    }
  }
  const double seconds = now_seconds() - round_start_;
  seconds_ += threads_ * seconds;
  seconds_per_draft_min_ = std::min(
      seconds_per_draft_min_, threads_ * seconds / static_cast<double>(drafts_ - drafts_before));
  const double width = seconds_per_batch * static_cast<double>(drafts_) / seconds_;
  width_ = std::min(2 * width_, static_cast<std::uint64_t>(std::clamp(width, 1.0, 128.0)));
  return seconds;
}

Names Scout::take(std::uint64_t count, std::uint64_t bytes_max) {
  Names inputs;
  for (; !discoveries_.empty() && inputs.size() < count; discoveries_.pop_back()) {
    std::string& input = discoveries_.back();
    // A shorter one may have taken its place.
    if (input.size() <= bytes_max && corpus_ && corpus_->holds(input))
      inputs.push_back(std::move(input));
  }
  return inputs;
}

}  // namespace stepcheck
