// Runs code on unknowns. Where a branch can go both ways, the code is run again for the other.
#pragma once

#include <functional>
#include <unordered_set>
#include <vector>

#include "properties/squid/proof/obligation.hpp"
#include "properties/squid/proof/oracle.hpp"

namespace stepcheck::squid::proof {

// Ends the exploration: `example` is on the path, and breaks the obligation.
struct Broken {
  Obligation obligation;
  z3::model example;
};

// One run of the code, and all that is known of the unknowns on it.
class Path {
 public:
  // Runs `code` once for each way through its branches. Throws Broken or Undecided.
  static void explore(Oracle& oracle, const std::function<void()>& code);
  // Only within `explore`.
  static Path& current();

  void assume(const z3::expr& fact);
  // Takes a branch.
  bool decide(const z3::expr& condition);
  // Throws Broken unless the condition follows from what is known.
  void prove(Obligation obligation, const z3::expr& condition);
  // Values that take this path. That there are some shows that its assumptions are consistent.
  z3::model example();
  z3::expr unknown_bit();

 private:
  // The condition or its negation, for each branch that can go both ways.
  using Choices = std::vector<z3::expr>;

  Path(Oracle& oracle, Choices choices, std::vector<Choices>& unexplored);

  Oracle& oracle_;
  Choices choices_;
  std::vector<Choices>& unexplored_;
  z3::expr known_;
  // The ids of its parts: assuming one again would only make old questions look new.
  std::unordered_set<unsigned> facts_;
  std::size_t choices_made_ = 0;
  int bit_count_ = 0;
};

}  // namespace stepcheck::squid::proof
