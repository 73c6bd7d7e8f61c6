#include "properties/squid/proof/path.hpp"

#include <utility>

namespace stepcheck::squid::proof {
namespace {

// Operators have no other way to reach it.
Path* running = nullptr;

}  // namespace

void Path::explore(Oracle& oracle, const std::function<void()>& code) {
  std::vector<Choices> unexplored(1);
  while (!unexplored.empty()) {
    Path path{oracle, std::move(unexplored.back()), unexplored};
    unexplored.pop_back();
    running = &path;
    code();
  }
}

Path& Path::current() { return *running; }

Path::Path(Oracle& oracle, Choices choices, std::vector<Choices>& unexplored)
    : oracle_(oracle),
      choices_(std::move(choices)),
      unexplored_(unexplored),
      known_(context().bool_val(true)) {}

void Path::assume(const z3::expr& fact) {
  if (facts_.insert(fact.id()).second) known_ = known_ && fact;
}

bool Path::decide(const z3::expr& condition) {
  const z3::expr plain = condition.simplify();
  if (!oracle_.is_possible(known_, !plain)) return true;
  if (!oracle_.is_possible(known_, plain)) return false;
  if (choices_made_ == choices_.size()) {
    unexplored_.push_back(choices_);
    unexplored_.back().push_back(!plain);
    choices_.push_back(plain);
  }
  const z3::expr& choice = choices_[choices_made_++];
  const bool holds = z3::eq(choice, plain);
  if (!holds && !z3::eq(choice, !plain)) throw std::logic_error("a rerun met another branch");
  assume(choice);
  return holds;
}

void Path::prove(Obligation obligation, const z3::expr& condition) {
  if (!oracle_.is_possible(known_, !condition)) return;
  throw Broken{obligation, oracle_.example(known_ && !condition)};
}

z3::model Path::example() { return oracle_.example(known_); }

z3::expr Path::unknown_bit() {
  return context().constant(context().int_symbol(bit_count_++), context().bool_sort());
}

}  // namespace stepcheck::squid::proof
