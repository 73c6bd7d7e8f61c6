#include "exhaustive/replay/shrink.hpp"

#include <numeric>
#include <sstream>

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
              std::size_t budget)
      : Subject(problem, {}), rule_(std::move(rule)), budget_(budget) {}

  void run_block(const CaseSource& /*source*/, std::uint64_t /*first*/,
                 std::atomic<std::uint64_t>& /*in_flight*/,
                 BlockResult& /*result*/) const override {
    FAIL() << "shrinking runs no blocks";
  }
  [[nodiscard]] Attempt attempt(const std::string& input) const override {
    ++attempts;
    return {failed_trial(rule_(input), input)};
  }
  [[nodiscard]] std::size_t shrink_budget(Kind /*kind*/) const override { return budget_; }

  mutable std::size_t attempts = 0;

 private:
  std::function<Kind(const std::string&)> rule_;
  std::size_t budget_;
};

TEST(Shrinking, KeepsTheInputLegalAndTheKindTheSameWithinItsBudget) {
  for (const Problem* problem : all_problems()) {
    check_property([&] {
      const auto kind_by_total = [](const std::string& input) {
        return std::array{Kind::pass, Kind::illegal_move, Kind::too_many_steps}.at(
            static_cast<std::size_t>(total_of(input) % 3));
      };
      const std::size_t budget = *position_in(50);
      const FailsByRule subject{*problem, kind_by_total, budget};
      const std::string input = *inputs_of(*problem);
      const FailingCase shrunk = shrink(subject, {input, subject.attempt(input)});
      Reader reader{shrunk.input, Layout::strict};
      RC_ASSERT(problem->tidy_input(reader) == shrunk.input);
      RC_ASSERT(kind_by_total(shrunk.input) == kind_by_total(input));
      RC_ASSERT(shrunk.attempt.trial.verdict.message == shrunk.input);
      RC_ASSERT(total_of(shrunk.input) <= total_of(input));
      RC_ASSERT(subject.attempts <= budget + 1);
    });
  }
}

TEST(Shrinking, GetsPastAFaultThatIsTiedToParity) {
  const auto odd_and_large = [](const std::string& input) {
    return total_of(input) > 1'000 && total_of(input) % 2 == 1 ? Kind::illegal_move : Kind::pass;
  };
  int shrunk_count = 0;
  for (const Problem* problem : all_problems()) {
    const DomainInfo& domain = problem->domains().back();
    for (std::uint64_t index = 0; index < 20; ++index) {
      const std::string input = problem->input_at({domain.name, {1, 100}}, index);
      if (odd_and_large(input) == Kind::pass) continue;
      const FailsByRule subject{*problem, odd_and_large, 2'000};
      EXPECT_EQ(total_of(shrink(subject, {input, subject.attempt(input)}).input), 1'001) << input;
      ++shrunk_count;
    }
  }
  EXPECT_GT(shrunk_count, 5);
}

}  // namespace
}  // namespace stepcheck
