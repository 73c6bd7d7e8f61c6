#include "properties/squid/proof/replay.hpp"

#include <utility>

#include "properties/squid/proof/linear.hpp"
#include "properties/squid/proof/path.hpp"

namespace stepcheck::squid::proof {

Replay::Replay(Three litres, Three numbers)
    : litres_(std::move(litres)), numbers_(std::move(numbers)) {}

void Replay::add(const Move& move) { pour({context().bool_val(true), move, move}); }

void Replay::add_by_bits(const std::vector<z3::expr>& bits, std::size_t count,
                         const std::array<Move, 2>& moves) {
  for (std::size_t at = 0; at < count; ++at) pour({bits.at(at), moves[0], moves[1]});
}

void Replay::pour(const Step& step) {
  Path& path = Path::current();
  steps_.push_back(step);
  path.prove(Obligation::none_empty_before, litres_[0] > 0 && litres_[1] > 0 && litres_[2] > 0);
  const Three if_clear = changes_by(step.if_clear, !step.bit);
  const Three if_set = changes_by(step.if_set, step.bit);
  for (std::size_t at = 0; at < 3; ++at) {
    const z3::expr extra = product(one_if(step.bit), if_set[at] - if_clear[at]);
    litres_[at] = (litres_[at] + if_clear[at] + extra).simplify();
  }
  path.prove(Obligation::source_is_fuller, litres_[0] >= 0 && litres_[1] >= 0 && litres_[2] >= 0);
}

Replay::Three Replay::changes_by(const Move& move, const z3::expr& is_made) const {
  Three changes{integer(0), integer(0), integer(0)};
  const std::size_t from = place_of(move.from);
  const std::size_t into = place_of(move.into);
  if (from == numbers_.size() || into == numbers_.size() || from == into) {
    Path::current().prove(Obligation::names_two_buckets, !is_made);
    return changes;
  }
  changes[from] = -litres_[into];
  changes[into] = litres_[into];
  return changes;
}

// Past the end if there is no such bucket.
std::size_t Replay::place_of(const Number& number) const {
  for (std::size_t at = 0; at < numbers_.size(); ++at) {
    if (z3::eq(number.value(), numbers_[at])) return at;
  }
  std::size_t at = 0;
  while (at < numbers_.size() && !Path::current().decide(number.value() == numbers_[at])) ++at;
  return at;
}

}  // namespace stepcheck::squid::proof
