// A change of one litre changes a whole plan, so mutating inputs gets nowhere. But plans split into
// rounds of a few kinds. This learns a program's rule for choosing them, and searches under it.
#include "properties/squid/parts.hpp"
#include "properties/squid/search/backward_search.hpp"
#include "properties/squid/search/fit_rule.hpp"

namespace stepcheck::squid {
namespace {

constexpr std::uint64_t probe_purpose = 0x70726f6265;  // "probe"
// One example in this many is held out. It shares no factor with the cycle of the probes.
constexpr std::size_t held_out_every = 5;

// Half are nearly full, as the search's inputs are. The others tell a threshold on a from one on
// the quotient.
std::string probe_input(std::uint64_t seed, std::uint64_t index) {
  RandomStream random(seed, probe_purpose, index);
  const std::int64_t least = index % 2 == 0 ? litres_max / 4 * 3 : 1;
  Buckets buckets{};
  for (std::int64_t& litres : buckets) litres = random.between(least, litres_max);
  if (index % 4 == 3) buckets[0] = 1 + ((buckets[0] - 1) >> random.below(20));
  return write_input(sorted_buckets(buckets));
}

struct SplitExample {
  Buckets input{};
  std::int64_t pours = 0;
  std::vector<Choice> choices;
};

SplitExample split_example(const Example& example) {
  Reader input_reader(example.input, Layout::lenient);
  const Buckets input = read_input(input_reader);
  Reader plan_reader(example.output, Layout::lenient);
  const Plan plan = read_plan(plan_reader, input);
  return {input, static_cast<std::int64_t>(plan.size()), split_plan(input, plan)};
}

LearnedRule learn_rule(std::span<const Example> examples) {
  std::vector<Choice> choices;
  std::vector<SplitExample> held_out;
  for (std::size_t index = 0; index < examples.size(); ++index) {
    SplitExample example = split_example(examples[index]);
    if (index % held_out_every == held_out_every - 1) {
      held_out.push_back(std::move(example));
    } else {
      choices.insert(choices.end(), example.choices.begin(), example.choices.end());
    }
  }

  LearnedRule learned{.fit = {.plans_tested = held_out.size()}};
  RuleFit& fit = learned.fit;
  const Rule tested = fit_rule(choices);
  for (const SplitExample& example : held_out) {
    if (tested.pours_from({example.input}) == example.pours) ++fit.plans_predicted;
    choices.insert(choices.end(), example.choices.begin(), example.choices.end());
  }
  fit.fits = 3 * fit.plans_predicted > fit.plans_tested;
  if (!fit.fits) {
    fit.summary = "follows no rule that could be learned";
    learned.spaces = {backward_search(rule_down()), backward_search(rule_up()),
                      backward_search(rule_nearest())};
    return learned;
  }
  const Rule rule = fit_rule(choices);
  fit.summary = rule.summary();
  const SearchSpace own = backward_search(rule);
  learned.spaces = {own};
  // Long plans find out a rule that is only roughly right, so the families get their share then.
  if (10 * fit.plans_predicted < 9 * fit.plans_tested) {
    learned.spaces = {own, backward_search(rule_down()), own, backward_search(rule_up())};
  }
  return learned;
}

}  // namespace

SearchMethod search_method() { return {probe_input, learn_rule}; }

}  // namespace stepcheck::squid
