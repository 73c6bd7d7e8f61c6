#include "exhaustive/replay/shrink.hpp"

#include <numeric>
#include <sstream>

#include "properties/core/hash.hpp"
#include "properties/core/testing/property.hpp"

namespace stepcheck {
namespace {

std::int64_t total_of(const std::string& input) {
  std::istringstream numbers{input};
  return std::accumulate(std::istream_iterator<std::int64_t>{numbers}, {}, std::int64_t{0});
}

// Fails by a rule of its own, and counts its attempts.
class FailsByRule final : public Subject {
 public:
  FailsByRule(const Problem& problem, std::function<Kind(const std::string&)> rule,
              SubjectOptions options = {Source{}})
      : Subject(problem), rule_(std::move(rule)) {
    traits_ = {.options = std::move(options), .time_limit = 60};
  }

  [[nodiscard]] std::vector<Trial> attempt_all(Inputs inputs, Start /*start*/) const override {
    ++attempts;
    return {failed_trial(rule_(inputs.front()), inputs.front())};
  }

  [[nodiscard]] Trial attempt_unconfirmed(const std::string& input) const override {
    return failed_trial(warm_rule(input), "no verdict");
  }

  [[nodiscard]] std::pair<std::string, Trial> shrunk(std::string input, std::size_t budget) const {
    Trial trial = attempt(input);
    Names notes;
    shrink(*this, {.attempts = budget, .start = warm_rule ? Start::warm : Start::cold}, input,
           trial, notes);
    return {input, trial};
  }

  mutable std::size_t attempts = 0;
  // With none, it never runs warm.
  std::function<Kind(const std::string&)> warm_rule;

 private:
  std::function<Kind(const std::string&)> rule_;
};

TEST(Shrinking, KeepsTheInputLegalAndTheKindTheSameWithinItsBudget) {
  for (const Rules* rules : compiled_rules()) {
    const auto problem = built_in_problem(*rules);
    check_property([&] {
      const auto kind_by_total = [](const std::string& input) {
        return std::array{Kind::pass, Kind::illegal_move, Kind::too_many_steps}.at(
            static_cast<std::size_t>(total_of(input) % 3));
      };
      const std::size_t budget = *position_in(50);
      const FailsByRule subject{*problem, kind_by_total};
      const std::string input = *inputs_of(*problem);
      const auto shrunk = subject.shrunk(input, budget);
      RC_ASSERT(problem->tidy(shrunk.first, Layout::strict) == shrunk.first);
      RC_ASSERT(kind_by_total(shrunk.first) == kind_by_total(input));
      RC_ASSERT(shrunk.second.verdict.message == shrunk.first);
      RC_ASSERT(total_of(shrunk.first) <= total_of(input));
      RC_ASSERT(subject.attempts <= budget + 1);
    });
  }
}

TEST(Shrinking, GetsPastAFaultThatIsTiedToParity) {
  const auto odd_and_large = [](const std::string& input) {
    return total_of(input) > 1'000 && total_of(input) % 2 == 1 ? Kind::illegal_move : Kind::pass;
  };
  int shrunk_count = 0;
  for (const Rules* rules : compiled_rules()) {
    const auto problem = built_in_problem(*rules);
    const Domain& domain = problem->domains().back();
    for (std::uint64_t index = 0; index < 20; ++index) {
      const std::string input = domain.input_at(1, index);
      if (odd_and_large(input) == Kind::pass) continue;
      const FailsByRule subject{*problem, odd_and_large};
      EXPECT_EQ(total_of(subject.shrunk(input, 2'000).first), 1'001) << input;
      ++shrunk_count;
    }
  }
  EXPECT_GT(shrunk_count, 5);
}

TEST(Shrinking, FollowsWarmRunsButEndsOnlyOnAVerdict) {
  const auto above = [](std::int64_t total) {
    return [total](const std::string& input) {
      return total_of(input) > total ? Kind::illegal_move : Kind::pass;
    };
  };
  int shrunk_count = 0;
  for (const Rules* rules : compiled_rules()) {
    const auto problem = built_in_problem(*rules);
    for (std::uint64_t index = 0; index < 20; ++index) {
      const std::string input = problem->domains().back().input_at(1, index);
      for (const std::int64_t warm_total : {1'000, 10}) {
        if (total_of(input) < 2'000) continue;
        FailsByRule subject{*problem, above(1'000)};
        subject.warm_rule = above(warm_total);
        const auto [smallest, trial] = subject.shrunk(input, 2'000);
        EXPECT_EQ(total_of(smallest), 1'001) << input;
        EXPECT_EQ(trial.verdict.message, smallest);
        EXPECT_EQ(subject.attempts == 2, warm_total == 1'000);
        ++shrunk_count;
      }
    }
  }
  EXPECT_GT(shrunk_count, 5);
}

TEST(Shrinking, OutlivesABuiltInSolverThatCrashesOnSmallerInputs) {
  const auto rule = [](const std::string& input) {
    if (total_of(input) <= 1'000) std::_Exit(1);
    return Kind::illegal_move;
  };
  int shrunk_count = 0;
  for (const Rules* rules : compiled_rules()) {
    const auto problem = built_in_problem(*rules);
    const std::string input = problem->domains().back().input_at(1, 0);
    if (total_of(input) < 2'000) continue;
    FailsByRule subject{*problem, rule, {BuiltIn{}}};
    subject.warm_rule = rule;
    EXPECT_EQ(total_of(subject.shrunk(input, 2'000).first), 1'001) << input;
    ++shrunk_count;
  }
  EXPECT_GT(shrunk_count, 0);
}

TEST(Shrinking, GoesOnUntilNoSimplerInputFails) {
  // By lot, so that a way which led nowhere at first may lead on later.
  const auto by_lot = [](const std::string& input) {
    return hash_bytes(input) % 8 == 0 ? Kind::illegal_move : Kind::pass;
  };
  for (const Rules* rules : compiled_rules()) {
    const auto problem = built_in_problem(*rules);
    const FailsByRule subject{*problem, by_lot};
    for (std::uint64_t index = 0; index < 30; ++index) {
      const std::string input =
          subject.shrunk(problem->domains().back().input_at(1, index), 1'000'000).first;
      const SimplerInputs simpler = problem->simpler_inputs(input);
      for (std::size_t way = 0; way < simpler.ways; ++way) {
        const auto smaller = simpler.at(way);
        EXPECT_FALSE(smaller && by_lot(*smaller) == by_lot(input)) << input;
      }
    }
  }
}

}  // namespace
}  // namespace stepcheck
