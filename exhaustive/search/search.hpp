// A search only proposes inputs. Every figure comes from the real subject and checker, through the
// engine, which tells the search what it saw.
#pragma once

#include <cmath>
#include <memory>

#include "exhaustive/search/recipe_book.hpp"
#include "properties/core/search_space.hpp"
#include "properties/core/trial.hpp"

namespace stepcheck {

// Work that gives some inputs. Those of one round may run at the same time, on any threads.
using Proposal = std::function<std::vector<Candidate>()>;

struct Effort {
  std::uint64_t seed = 1;
  // How many cases suit the subject.
  std::uint64_t cases = 0;
  // It then proposes the same for a seed on any machine, and ends by itself.
  bool is_fixed = true;
  int threads = 1;
  // On the clock of now_seconds.
  double deadline = HUGE_VAL;
  bool (*is_interrupted)() = [] { return false; };
  // The cases that the user has asked for, and an estimate of what the subject takes to start.
  std::uint64_t cases_max = UINT64_MAX;
  double start_seconds = 0;
  double time_limit = 1;
  bool seeks_a_time_out = false;
  // A short input costs nearly as much as a long one.
  bool has_few_cases = false;
  // Inputs on which other solutions have failed or been slow, the likeliest first.
  std::span<const std::string> leads;
  // Shared with the searches before and after this one. May be null.
  RecipeBook* recipes = nullptr;
  // Some of the user's own, whose changes a strict validator is likelier to accept.
  std::vector<std::string> tests;
};

class Searcher {
 public:
  virtual ~Searcher() = default;

  // The next round, once all of the last has been observed. None ends the search.
  virtual std::vector<Proposal> propose() = 0;
  // In the order in which they were proposed, apart from illegal inputs and those seen before.
  virtual void observe(const Candidate& candidate, const Trial& trial) = 0;
  // Between a round's last observation and whatever runs next.
  virtual void end_round() {}
  // In turns with another search, their times are in the ratio of their claims.
  [[nodiscard]] virtual double claim() const { return 1; }
  // A case of that other search.
  virtual void overhear(const Trial& /*trial*/) {}
  // Of the rule that it has learned, if any.
  [[nodiscard]] virtual std::optional<RuleFit> fit() const { return std::nullopt; }
};

// Learns the subject's rule from its own answers, and runs beams under that rule.
std::unique_ptr<Searcher> learning_search(const SearchMethod& method, const Effort& effort);
// Changes the subject's worst cases, a little at a time.
std::unique_ptr<Searcher> climbing_search(const SearchMethod& method, const Effort& effort);
// They share the time. With a fixed effort, the second begins when the first has ended.
std::unique_ptr<Searcher> in_turns(std::unique_ptr<Searcher> first,
                                   std::unique_ptr<Searcher> second, const Effort& effort);

// Its moves are all legal and reach the goal, however many they are.
inline bool reaches_the_goal(const Verdict& verdict) {
  return verdict.passed() || (verdict.kind >= Kind::too_many_steps &&
                              verdict.kind <= Kind::bound_exceeded && !verdict.cut_off);
}

// The first round of a search. However slow the subject is, it leaves half of the time to the rest.
std::vector<Proposal> first_probes(const SearchMethod& method, const Effort& effort,
                                   std::uint64_t count);

// A number below `count`: every other time 0, and otherwise any.
inline std::uint64_t often_first(RandomStream& random, std::uint64_t count) {
  const std::uint64_t is_any = random.below(2);
  return is_any * random.below(count);
}

}  // namespace stepcheck
