// Where judging an input takes far longer than tracing it, as with a slow reference or validator,
// the scout changes inputs by their traces alone. It proposes those on which the subject crashes
// or may never end, and keeps one for each behaviour, for the search to judge later.
#pragma once

#include "exhaustive/search/corpus.hpp"
#include "exhaustive/search/search.hpp"

namespace stepcheck {

class Scout {
 public:
  // The tracer may be null. It begins with the short ones of `inputs`.
  Scout(const Guidance& guidance, Tracer tracer, bool traces_the_subject,
        std::span<const std::string> inputs);

  // Whether it would be much quicker than a search whose drafts take that long on one thread.
  [[nodiscard]] bool is_worth_a_turn(double seconds_per_draft) const;
  std::vector<Proposal> propose(double seconds_per_draft, int threads, std::uint64_t seed);
  // Returns the time that the round took, or 0 if none has begun.
  double end_round();

  // Up to `count` of the inputs that it keeps, each only once. The last come first, being the
  // rarest.
  Names take(std::uint64_t count, std::uint64_t bytes_max);

 private:
  struct Batch {
    Names inputs;
    std::vector<Trace> traces;
  };

  std::vector<Candidate> fill(Batch& batch, std::uint64_t width, std::uint64_t blocks_max,
                              RandomStream random) const;

  const Guidance& guidance_;
  Tracer tracer_;
  bool traces_the_subject_;
  Names first_inputs_, discoveries_;
  std::optional<Corpus> corpus_;
  std::vector<Batch> batches_;
  std::uint64_t proposals_ = 0, drafts_ = 0, width_ = 1;
  // Of the shortest input whose run was cut off.
  std::size_t cut_off_bytes_ = 24;
  // Of all threads together.
  double seconds_ = 0;
  // Of its quickest round. A mean would end its turns for good after one slow start.
  double seconds_per_draft_min_ = HUGE_VAL;
  double round_start_ = 0;
  int threads_ = 1;
};

}  // namespace stepcheck
