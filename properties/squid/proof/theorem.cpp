#include "properties/squid/proof/theorem.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "properties/squid/proof/linear.hpp"

namespace stepcheck::squid::proof {
namespace {

using Three = Replay::Three;

Three unknowns(const char* first, const char* second, const char* third) {
  return {context().int_const(first), context().int_const(second), context().int_const(third)};
}

Numbers as_numbers(const Three& three) {
  return {Number{three[0]}, Number{three[1]}, Number{three[2]}};
}

Numbers state_of(const Three& litres, const Three& numbers) {
  const auto bucket = [&](std::size_t at) { return 4 * litres[at] + numbers[at]; };
  return as_numbers({bucket(0), bucket(1), bucket(2)});
}

// The three of `expected` differ, since their numbers do.
z3::expr is_some_order_of(const Numbers& state, const Numbers& expected) {
  const auto holds = [&](const Number& bucket) {
    const z3::expr& value = bucket.value();
    return state[0].value() == value || state[1].value() == value || state[2].value() == value;
  };
  return holds(expected[0]) && holds(expected[1]) && holds(expected[2]);
}

z3::expr total_of(const Three& three) { return three[0] + three[1] + three[2]; }
z3::expr least_of(const Three& three) { return z3::min(three[0], z3::min(three[1], three[2])); }
z3::expr most_of(const Three& three) { return z3::max(three[0], z3::max(three[1], three[2])); }

z3::expr is_in_range(const Three& litres) {
  return least_of(litres) >= 0 && total_of(litres) <= integer(total_max);
}

std::int64_t value_in(const z3::model& example, const Number& number) {
  return example.eval(number.value(), true).get_numeral_int64();
}

State values_in(const z3::model& example, const Numbers& state) {
  return {value_in(example, state[0]), value_in(example, state[1]), value_in(example, state[2])};
}

std::vector<Pour> pours_in(const z3::model& example, const Replay& replay) {
  std::vector<Pour> pours;
  for (const Replay::Step& step : replay.steps()) {
    const auto& move = example.eval(step.bit, true).is_true() ? step.if_set : step.if_clear;
    pours.push_back({value_in(example, move.from), value_in(example, move.into)});
  }
  return pours;
}

std::optional<Refutation> prove_the_start(const Method& method, Oracle& oracle) {
  const Three litres = unknowns("x", "y", "z");
  try {
    Path::explore(oracle, [&] {
      Path& path = Path::current();
      path.assume(least_of(litres) >= 1 && most_of(litres) <= integer(litres_max));
      const Numbers state = method.start(as_numbers(litres));
      const Numbers expected = state_of(litres, {integer(1), integer(2), integer(3)});
      path.prove(Obligation::starts_numbered,
                 is_some_order_of(state, expected) && is_in_range(litres));
    });
  } catch (const Broken& broken) {
    const Buckets input = values_in(broken.example, as_numbers(litres));
    const State expected{4 * input[0] + 1, 4 * input[1] + 2, 4 * input[2] + 3};
    return Refutation{broken.obligation, input,
                      broken.obligation == Obligation::starts_numbered &&
                          !std::ranges::is_permutation(method.start_on_machine(input), expected)};
  }
  return std::nullopt;
}

// Any state that keeps the invariant is these buckets, from the least up, in one of six orders.
struct Start {
  Three litres = unknowns("a", "b", "c");
  Three numbers = unknowns("i", "j", "k");
  // The reverse comes first, since a wrong sort most likely fails on it.
  std::array<std::size_t, 3> order{2, 1, 0};

  [[nodiscard]] Numbers state() const {
    const Numbers sorted = state_of(litres, numbers);
    return {sorted[order[0]], sorted[order[1]], sorted[order[2]]};
  }

  [[nodiscard]] z3::expr invariant() const {
    const Numbers sorted = state_of(litres, numbers);
    return is_in_range(litres) && least_of(numbers) >= 1 && most_of(numbers) <= 3 &&
           numbers[0] != numbers[1] && numbers[0] != numbers[2] && numbers[1] != numbers[2] &&
           sorted[0].value() < sorted[1].value() && sorted[1].value() < sorted[2].value();
  }
};

// One path through one round.
void prove_a_path(const Method& method, Progress progress, const Start& start) {
  Path& path = Path::current();
  path.assume(start.invariant());
  Numbers state = start.state();
  Replay replay{start.litres, start.numbers};
  const bool goes_on = method.round(state, replay);

  const z3::expr smallest = least_of(start.litres);
  const Three& left = replay.litres();
  path.prove(Obligation::stops_when_empty, goes_on ? smallest != 0 : smallest == 0);
  if (goes_on) {
    const auto pours = static_cast<unsigned>(replay.steps().size());
    path.prove(Obligation::keeps_true_state,
               is_some_order_of(state, state_of(left, start.numbers)) && is_in_range(left));
    path.prove(Obligation::smallest_shrinks,
               integer(progress.shrinkage) * least_of(left) <= smallest);
    path.prove(Obligation::round_is_short,
               smallest * power_of_two(pours) <= integer(progress.room));
  }

  const z3::model example = path.example();
  const State before = values_in(example, start.state());
  const Played played = play(method.round_on_machine, before);
  const Played modelled{goes_on, pours_in(example, replay), values_in(example, state)};
  if (played != modelled || first_broken(before, played, progress)) {
    throw std::logic_error(fmt::format("the model and the machine differ on the state {}", before));
  }
}

}  // namespace

Outcome prove(const Method& method, Progress progress, unsigned effort) {
  Oracle oracle{effort};
  Outcome outcome{.refutation = prove_the_start(method, oracle)};
  if (outcome.refutation) return outcome;
  Start start;
  try {
    do {
      Path::explore(oracle, [&] {
        prove_a_path(method, progress, start);
        ++outcome.paths;
      });
    } while (std::ranges::prev_permutation(start.order).found);
  } catch (const Broken& broken) {
    const State before = values_in(broken.example, start.state());
    const bool is_confirmed =
        is_safe_to_run(broken.obligation) &&
        first_broken(before, play(method.round_on_machine, before), progress) == broken.obligation;
    outcome.refutation = {broken.obligation, litres_of(before), is_confirmed};
  }
  return outcome;
}

// Counted from the end: the last round starts with at least 1 litre in its smallest bucket, each
// one before it with `shrinkage` times as much, and the first with at most litres_max.
std::size_t pours_max(Progress progress) {
  std::size_t pours = 0;
  for (std::int64_t smallest = 1; smallest <= litres_max; smallest *= progress.shrinkage) {
    for (std::int64_t doubled = 2 * smallest; doubled <= progress.room; doubled *= 2) ++pours;
  }
  return pours;
}

}  // namespace stepcheck::squid::proof
