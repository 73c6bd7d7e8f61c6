#include "properties/squid/parts.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

#include "properties/squid/checker.hpp"
#include "solvers/squid/faulty.hpp"
#include "solvers/squid/solvers.hpp"

namespace stepcheck::squid {
namespace {

using testing::PrintToString;

Buckets buckets_of(const SearchState& state) {
  return {static_cast<std::int64_t>(state.words[0]), static_cast<std::int64_t>(state.words[1]),
          static_cast<std::int64_t>(state.words[2])};
}

struct Link {
  SearchState parent;
  SearchState child;
};

class SquidSearchSpace : public testing::TestWithParam<std::size_t> {
 protected:
  // Every child that a narrow beam meets on its way.
  [[nodiscard]] std::vector<Link> links() const {
    constexpr std::size_t width = 100;
    RandomStream random{1, 0, 0};
    std::vector<SearchState> generation(width);
    for (SearchState& state : generation) state = space.start(random);
    std::vector<Link> found;
    while (!generation.empty()) {
      std::vector<SearchState> next;
      for (const SearchState& parent : generation) {
        std::vector<SearchState> children;
        space.expand(parent, random, children);
        for (const SearchState& child : children) found.push_back({parent, child});
        next.insert(next.end(), children.begin(), children.end());
      }
      std::stable_sort(next.begin(), next.end(),
                       [](const auto& one, const auto& other) { return one.score > other.score; });
      next.resize(std::min(next.size(), width));
      generation = next;
    }
    return found;
  }

  [[nodiscard]] bool rounds_down() const { return space.solver == "floor"; }

  // One round, pour by pour. Returns how many it made.
  std::uint64_t play_round(Buckets& sorted) const {
    auto& [a, b, c] = sorted;
    std::int64_t quotient = b / a + (!rounds_down() && 2 * (b % a) > a ? 1 : 0);
    std::uint64_t pours = 0;
    for (; quotient != 0; quotient /= 2, ++pours) {
      std::int64_t& source = quotient % 2 == 1 ? b : c;
      if (source < a) std::swap(source, a);
      source -= a;
      a *= 2;
    }
    std::sort(sorted.begin(), sorted.end());
    return pours;
  }

  const SearchSpace space = search_spaces().at(GetParam());
};

TEST_P(SquidSearchSpace, EachChildLeadsToItsParentByOneRound) {
  for (const auto& [parent, child] : links()) {
    Buckets buckets = buckets_of(child);
    ASSERT_TRUE(buckets[0] > 0 && std::ranges::is_sorted(buckets)) << PrintToString(buckets);
    const std::uint64_t pours = play_round(buckets);
    ASSERT_EQ(buckets, buckets_of(parent)) << PrintToString(child.words);
    ASSERT_EQ(child.steps_expected, parent.steps_expected + pours) << PrintToString(child.words);
  }
}

TEST_P(SquidSearchSpace, InputsAreLegalAndCostTheRealSolverWhatIsExpected) {
  const auto solve = rounds_down() ? faulty::round_down : nearest_solver().solve;
  std::size_t pours_most = 0;
  for (const Link& link : links()) {
    const Buckets buckets = buckets_of(link.child);
    const auto input = space.as_input(link.child);
    ASSERT_EQ(input.has_value(), buckets[2] <= litres_max) << PrintToString(buckets);
    if (!input) continue;
    std::ostringstream text;
    text << buckets[0] << ' ' << buckets[1] << ' ' << buckets[2] << '\n';
    ASSERT_EQ(*input, text.str());

    Plan plan;
    solve(buckets, plan);
    ASSERT_EQ(plan.size(), link.child.steps_expected) << *input;
    ASSERT_EQ(check(buckets, plan).passed(), plan.size() <= step_limit) << *input;
    pours_most = std::max(pours_most, plan.size());
  }
  // A sweep of 20 million uniform triples gets no further than these.
  EXPECT_GT(pours_most, rounds_down() ? 713U : 358U);
}

TEST_P(SquidSearchSpace, AStartHasAnEmptyBucketAndIsNoInput) {
  RandomStream random{1, 0, 0};
  const SearchState state = space.start(random);
  EXPECT_EQ(state.words[0], 0U);
  EXPECT_EQ(state.steps_expected, 0U);
  EXPECT_FALSE(space.as_input(state).has_value());
}

INSTANTIATE_TEST_SUITE_P(, SquidSearchSpace, testing::Values(0, 1),
                         [](const auto& test) { return search_spaces().at(test.param).solver; });

TEST(SquidSearchSpaces, AreForFloorAndThenNearest) {
  const auto spaces = search_spaces();
  ASSERT_EQ(spaces.size(), 2U);
  EXPECT_EQ(spaces[0].solver, "floor");
  EXPECT_EQ(spaces[1].solver, "nearest");
}

}  // namespace
}  // namespace stepcheck::squid
