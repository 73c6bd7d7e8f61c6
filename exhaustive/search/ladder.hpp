// Finds the inputs that cost the most time or memory. Each rung allows eight times the bytes of the
// one below. A pattern is made costly where runs are cheap, and is then grown from rung to rung.
#pragma once

#include "exhaustive/search/corpus.hpp"

namespace stepcheck {

struct Draft {
  std::string input;
  // A change competes with its own origin, so that one pattern does not crowd out the others.
  std::uint64_t lineage = 0;
  // The costs for each byte of what it was grown from, if those are known.
  std::optional<std::array<double, 2>> densities_before;
  // The seed that chose how it was grown, or else drawn. A drawn one can be drawn again larger.
  std::uint64_t way = 0;
  bool is_drawn = false;
};

class Ladder {
 public:
  explicit Ladder(const Guidance& guidance);

  [[nodiscard]] std::size_t size() const { return rungs_.size(); }
  [[nodiscard]] std::size_t rung_of(std::string_view input) const;
  // About as many as an input there has.
  [[nodiscard]] std::uint64_t bytes_at(std::size_t rung) const;

  // A rung that should have the next turn: it is to grow a record whose cost outgrows its length.
  [[nodiscard]] std::optional<std::size_t> urgent_rung() const;
  // The first of such a turn is grown in the way that has just worked.
  [[nodiscard]] Draft draft(std::size_t rung, bool is_first, const Corpus& corpus,
                            RandomStream& random) const;
  // After each turn, and before what came of it is offered.
  void end_turn(std::size_t rung) { rungs_[rung].promising.reset(); }

  [[nodiscard]] bool is_a_record(std::size_t rung, const Costs& costs) const;
  void offer(std::size_t rung, const Draft& draft, const Costs& costs, bool was_cut_off);

 private:
  struct Elite {
    Draft draft;
    Costs costs{};

    [[nodiscard]] std::uint64_t way_to_try(RandomStream& random) const {
      return random.below(draft.is_drawn ? 2 : 4) == 0 ? draft.way : random.next();
    }
  };
  struct Rung {
    std::uint64_t bytes_max = 0;
    // For each kind of cost, the costliest first.
    std::array<std::vector<Elite>, 2> elites;
    std::optional<Elite> promising;
    // For those that are no record. Where every input is quadratic, they would take all the turns.
    std::int64_t lesser_chances = 6;
  };

  [[nodiscard]] const Elite* draw_elite(std::size_t rung, RandomStream& random) const;
  // The record of the next rung down, if it costs more for each byte than any has here.
  [[nodiscard]] const Elite* densest_below(std::size_t rung) const;
  [[nodiscard]] Draft drawn(std::size_t rung, std::uint64_t way) const;
  [[nodiscard]] Draft grown(std::size_t rung, const Elite& elite, std::uint64_t way) const;

  const Guidance& guidance_;
  std::vector<Rung> rungs_;
};

}  // namespace stepcheck
