#include "properties/squid/search/rule.hpp"

#include <fmt/core.h>

#include <numeric>
#include <optional>

namespace stepcheck::squid {
namespace {

constexpr std::size_t summary_length_max = 100;

std::optional<std::string> name_of_rule(const Rule& rule) {
  constexpr std::array kind_names{"down", "up", "c / a down", "c / a up"};
  if (rule.feature == nullptr) return kind_names.at(static_cast<std::size_t>(rule.kind));
  if (rule == rule_up()) return "up";
  Rule ties_up = rule_nearest();
  --ties_up.threshold;
  if (rule == rule_nearest() || rule == ties_up) return "to the nearest";
  return std::nullopt;
}

// Reads as a list of cases where each split has a branch with a name. Otherwise it needs brackets.
std::string phrase_of_rule(const Rule& rule) {
  if (const auto name = name_of_rule(rule)) return *name;
  const bool at_most = name_of_rule(rule.branches[0]) || !name_of_rule(rule.branches[1]);
  const Rule& first = rule.branches[at_most ? 0 : 1];
  const std::string phrase = phrase_of_rule(first);
  return fmt::format("{} if {}, else {}", name_of_rule(first) ? phrase : '(' + phrase + ')',
                     rule.feature->describe(rule.threshold, at_most),
                     phrase_of_rule(rule.branches[at_most ? 1 : 0]));
}

}  // namespace

RoundKind Rule::choose(const Position& position) const {
  const Facts facts(position);
  const Rule* rule = this;
  while (rule->feature != nullptr) {
    rule = &rule->branches[rule->feature->of(facts) <= rule->threshold ? 0 : 1];
  }
  return rule->kind;
}

PlayedRound Rule::play(const Position& position) const {
  const auto round = play_round(position.sorted, choose(position));
  return round ? *round : *play_round(position.sorted, RoundKind::b_down);
}

std::int64_t Rule::pours_from(Position position) const {
  constexpr auto pours_max = static_cast<std::int64_t>(steps_kept_max(step_limit));
  const std::int64_t first = position.pours_before;
  while (position.sorted[0] > 0 && position.pours_before - first <= pours_max) {
    position = position_after(position, play(position));
  }
  return position.pours_before - first;
}

bool Rule::ever(bool (*test)(RoundKind)) const {
  return feature == nullptr ? test(kind) : branches[0].ever(test) || branches[1].ever(test);
}

std::int64_t Rule::period(Feature::Form count) const {
  if (feature == nullptr) return 1;
  return std::lcm(feature->form == count ? feature->modulus : 1,
                  std::lcm(branches[0].period(count), branches[1].period(count)));
}

std::size_t Rule::case_count() const {
  return feature == nullptr ? 1 : branches[0].case_count() + branches[1].case_count();
}

std::string Rule::summary() const {
  const std::string phrase = phrase_of_rule(*this);
  if (phrase.size() <= summary_length_max) return "rounds " + phrase;
  return fmt::format("chooses its rounds by a rule of {} cases", case_count());
}

Rule rule_down() { return Rule::always(RoundKind::b_down); }

Rule rule_up() {
  return Rule::split(feature_named("r"), 0, rule_down(), Rule::always(RoundKind::b_up));
}

Rule rule_nearest() {
  return Rule::split(feature_named("r / a"), ratio_unit / 2, rule_down(),
                     Rule::always(RoundKind::b_up));
}

}  // namespace stepcheck::squid
