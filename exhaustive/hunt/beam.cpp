#include "exhaustive/hunt/beam.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

namespace stepcheck {
namespace {

constexpr std::uint64_t random_purpose = 0x68756e74;  // "hunt"
constexpr std::size_t width_first = 1024;
// Sorting a generation cannot be interrupted, so this bounds the delay in stopping as well.
constexpr std::uint64_t doublings_max = 6;
// Each generation is an eighth narrower than the last, down to a 64th of the first.
constexpr std::size_t narrowing_divisor = 8;
constexpr std::size_t narrowing_max = 64;
constexpr std::size_t states_per_poll = 64;

// A total order, so that the survivors do not depend on how the library sorts.
constexpr auto ranks_higher = [](const SearchState& one, const SearchState& other) {
  if (one.score != other.score) return one.score > other.score;
  return std::tie(one.words, other.steps_expected) < std::tie(other.words, one.steps_expected);
};

// The best `width` of the states added, in twice that much memory.
class Survivors {
 public:
  explicit Survivors(std::size_t width) : width_(width) { states_.reserve(2 * width); }

  void add(const SearchState& state) {
    if (state.score < score_min_) return;
    states_.push_back(state);
    if (states_.size() == 2 * width_) trim();
  }

  // Best first, and starts anew. Copies of a state that have the same score are dropped.
  void move_into(std::vector<SearchState>& generation) {
    trim();
    std::sort(states_.begin(), states_.end(), ranks_higher);
    const auto end = std::unique(
        states_.begin(), states_.end(),
        [](const SearchState& one, const SearchState& other) { return one.words == other.words; });
    generation.assign(states_.begin(), end);
    states_.clear();
    score_min_ = std::numeric_limits<std::int64_t>::min();
  }

  void narrow(std::size_t width_min) {
    width_ = std::max(width_min, width_ - width_ / narrowing_divisor);
  }

 private:
  void trim() {
    if (states_.size() <= width_) return;
    const auto last = states_.begin() + static_cast<std::ptrdiff_t>(width_ - 1);
    std::nth_element(states_.begin(), last, states_.end(), ranks_higher);
    score_min_ = last->score;
    states_.resize(width_);
  }

  std::size_t width_;
  std::int64_t score_min_ = std::numeric_limits<std::int64_t>::min();
  std::vector<SearchState> states_;
};

class Beam {
 public:
  Beam(const SearchSpace& space, const BeamObserver& observer, std::size_t width,
       const RandomStream& random)
      : space_(space), observer_(observer), random_(random), width_(width), survivors_(width) {}

  void run() {
    std::vector<SearchState> generation;
    bool complete = make_generation(
        width_, [&](std::size_t /*index*/) { children_.push_back(space_.start(random_)); });
    while (complete && !observer_.should_stop()) {
      survivors_.move_into(generation);
      if (generation.empty()) return;
      survivors_.narrow(width_ / narrowing_max);
      complete = make_generation(generation.size(), [&](std::size_t index) {
        space_.expand(generation[index], random_, children_);
      });
    }
  }

 private:
  // Returns false if it was told to stop. The best input seen by then is offered all the same.
  template <class MakeChildren>
  bool make_generation(std::size_t parent_count, MakeChildren make_children) {
    steps_to_beat_ = std::max(steps_to_beat_, observer_.steps_most());
    std::optional<std::string> input_best;
    std::size_t index = 0;
    for (; index < parent_count; ++index) {
      if (index % states_per_poll == 0 && observer_.should_stop()) break;
      children_.clear();
      make_children(index);
      for (const SearchState& child : children_) {
        survivors_.add(child);
        if (child.steps_expected <= steps_to_beat_) continue;
        if (auto input = space_.as_input(child)) {
          input_best = std::move(input);
          steps_to_beat_ = child.steps_expected;
        }
      }
    }
    if (input_best) observer_.offer(*input_best);
    return index == parent_count;
  }

  const SearchSpace& space_;
  const BeamObserver& observer_;
  RandomStream random_;
  std::size_t width_;
  Survivors survivors_;
  std::vector<SearchState> children_;
  std::uint64_t steps_to_beat_ = 0;
};

}  // namespace

std::size_t beam_width(std::uint64_t restart) {
  return width_first << std::min(restart / 2, doublings_max);
}

void run_beam(const SearchSpace& space, std::uint64_t seed, std::uint64_t restart,
              const BeamObserver& observer) {
  Beam(space, observer, beam_width(restart), RandomStream(seed, random_purpose, restart)).run();
}

}  // namespace stepcheck
