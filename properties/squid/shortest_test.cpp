#include "solvers/squid/shortest.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <vector>

#include "properties/core/random.hpp"
#include "properties/squid/checker.hpp"
#include "properties/squid/testing/breadth_first.hpp"
#include "properties/squid/testing/plain_deepening.hpp"
#include "solvers/squid/deepening.hpp"
#include "solvers/squid/lattice.hpp"
#include "solvers/squid/solvers.hpp"

namespace stepcheck::squid {
namespace {

using testing::PrintToString;

struct KnownCase {
  Buckets buckets;
  std::size_t pours;
};

// By breadth-first search or plain iterative deepening.
constexpr std::array<KnownCase, 11> known_cases{{
    {{1, 1, 1}, 1},
    {{1, 2, 3}, 2},
    {{1, 4, 6}, 3},
    {{4, 28, 33}, 3},
    {{5, 9, 13}, 6},
    {{4, 130, 195}, 11},
    {{175, 199, 223}, 12},
    {{267'854, 653'160, 777'821}, 18},
    {{486'627, 7'811'852, 8'892'594}, 19},
    {{155'648'140, 388'664'480, 731'122'852}, 20},
    {{267'418'254, 696'831'126, 833'179'166}, 22},
}};

std::vector<Buckets> triples_over(const std::vector<std::int64_t>& rising) {
  std::vector<Buckets> triples;
  for (std::size_t z = 0; z < rising.size(); ++z) {
    for (std::size_t y = 0; y <= z; ++y) {
      for (std::size_t x = 0; x <= y; ++x) triples.push_back({rising[x], rising[y], rising[z]});
    }
  }
  return triples;
}

std::vector<Buckets> every_triple_up_to(std::int64_t largest) {
  std::vector<std::int64_t> values;
  for (std::int64_t value = 1; value <= largest; ++value) values.push_back(value);
  return triples_over(values);
}

std::vector<Buckets> extreme_triples() {
  return triples_over(
      {1, 2, 65'537, 433'494'437, 536'870'911, 701'408'733, 999'999'999, litres_max});
}

std::vector<Buckets> random_triples(std::size_t count, std::int64_t largest) {
  RandomStream random{1, 0, 0};
  std::vector<Buckets> triples(count);
  for (Buckets& buckets : triples) {
    for (auto& litres : buckets) litres = random.between(1, largest);
    std::sort(buckets.begin(), buckets.end());
  }
  return triples;
}

void expect_proven(const Buckets& buckets, std::size_t pours) {
  Plan plan;
  EXPECT_EQ(shortest_solver().solve(buckets, plan), Claim::shortest) << PrintToString(buckets);
  EXPECT_TRUE(check(buckets, plan).passed()) << PrintToString(buckets);
  EXPECT_EQ(plan.size(), pours) << PrintToString(buckets);
}

std::size_t pours_of_nearest(const Buckets& buckets) {
  Plan plan;
  nearest_solver().solve(buckets, plan);
  return plan.size();
}

// The cross product of a basis of the relations is the state over its gcd, up to sign.
bool is_basis_for(const Lattice& lattice, const Buckets& buckets) {
  const Relation& u = lattice.shortest();
  const Relation& v = lattice.second();
  const std::int64_t divisor = std::gcd(buckets[0], std::gcd(buckets[1], buckets[2]));
  const Buckets cross{u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2],
                      u[0] * v[1] - u[1] * v[0]};
  const std::int64_t factor = cross[0] < 0 ? -divisor : divisor;
  return Buckets{cross[0] * factor, cross[1] * factor, cross[2] * factor} == buckets;
}

TEST(SquidShortest, MatchesTheKnownValues) {
  for (const auto& [buckets, pours] : known_cases) expect_proven(buckets, pours);
}

TEST(SquidShortest, MatchesBreadthFirstSearchOnEverySmallTriple) {
  for (const Buckets& buckets : every_triple_up_to(64)) {
    expect_proven(buckets, fewest_pours(buckets));
    if (HasFailure()) return;
  }
}

TEST(SquidShortest, MatchesPlainDeepeningOnMiddlingTriples) {
  for (const Buckets& buckets : random_triples(200, 20'000)) {
    expect_proven(buckets, fewest_pours_by_plain_deepening(buckets));
  }
}

TEST(SquidShortest, ProvesUniformTriples) {
  for (const Buckets& buckets : random_triples(10, litres_max)) {
    Plan plan;
    EXPECT_EQ(shortest_solver().solve(buckets, plan), Claim::shortest) << PrintToString(buckets);
    EXPECT_TRUE(check(buckets, plan).passed()) << PrintToString(buckets);
  }
}

TEST(SquidShortest, PastItsBudgetGivesAValidPlanWithNoClaim) {
  for (const Buckets& buckets : random_triples(10, litres_max)) {
    Plan plan;
    EXPECT_EQ(solve_shortest(buckets, 100, plan), Claim::none) << PrintToString(buckets);
    EXPECT_TRUE(check(buckets, plan).passed()) << PrintToString(buckets);
    EXPECT_LT(plan.size(), pours_of_nearest(buckets)) << PrintToString(buckets);
  }
}

TEST(SquidShortest, IsNeverLongerThanNearestOnExtremeTriples) {
  for (const Buckets& buckets : extreme_triples()) {
    Plan plan;
    solve_shortest(buckets, 1'000, plan);
    EXPECT_TRUE(check(buckets, plan).passed()) << PrintToString(buckets);
    EXPECT_LE(plan.size(), pours_of_nearest(buckets)) << PrintToString(buckets);
  }
}

TEST(SquidShortest, KeepsToAnyBudgetAndProvesNothingFalse) {
  for (const Buckets& buckets : every_triple_up_to(16)) {
    const std::size_t fewest = fewest_pours(buckets);
    for (std::uint64_t nodes_max = 0; nodes_max < 30; ++nodes_max) {
      const Deepening search = deepen(buckets, nodes_max);
      ASSERT_LE(search.nodes, nodes_max);
      ASSERT_LE(search.pours_min, fewest) << PrintToString(buckets);
      Plan plan;
      const Claim claim = solve_shortest(buckets, nodes_max, plan);
      ASSERT_TRUE(check(buckets, plan).passed()) << PrintToString(buckets);
      ASSERT_TRUE(claim == Claim::none || plan.size() == fewest) << PrintToString(buckets);
    }
  }
}

TEST(SquidLattice, NeverExceedsTheTrueDistance) {
  for (const Buckets& buckets : every_triple_up_to(48)) {
    ASSERT_LE(Lattice(buckets).pours_needed_min(), fewest_pours(buckets)) << PrintToString(buckets);
  }
  for (const auto& [buckets, pours] : known_cases) {
    EXPECT_LE(Lattice(buckets).pours_needed_min(), pours) << PrintToString(buckets);
  }
}

// The relation of least Euclidean length would give 4.
TEST(SquidLattice, MeasuresBySpreadAndNotByLength) {
  EXPECT_EQ(Lattice({4, 28, 33}).pours_needed_min(), 3U);
}

TEST(SquidLattice, StaysABasisFromPourToPour) {
  RandomStream random{2, 0, 0};
  for (Buckets buckets : extreme_triples()) {
    Lattice lattice(buckets);
    for (int pour = 0; pour < 200 && std::ranges::min(buckets) > 0; ++pour) {
      ASSERT_TRUE(is_basis_for(lattice, buckets)) << PrintToString(buckets);
      const Transfer transfer = from_the_fuller(buckets, bucket_pairs.at(random.below(3)));
      buckets = buckets_after(buckets, transfer);
      lattice = lattice.after(transfer);
    }
  }
}

TEST(SquidLattice, HoldsTheTwoShortestIndependentRelations) {
  for (const Buckets& buckets : every_triple_up_to(24)) {
    const Lattice lattice(buckets);
    const Relation& u = lattice.shortest();
    const std::int64_t reach = spread(lattice.second());
    for (std::int64_t x = -reach; x <= reach; ++x) {
      for (std::int64_t y = -reach; y <= reach; ++y) {
        const std::int64_t sum = x * buckets[0] + y * buckets[1];
        if (sum % buckets[2] != 0 || (x == 0 && y == 0)) continue;
        const bool is_multiple = x * u[1] == y * u[0];
        ASSERT_GE(spread({x, y, -sum / buckets[2]}), is_multiple ? spread(u) : reach)
            << PrintToString(buckets);
      }
    }
  }
}

TEST(SquidBreadthFirst, MatchesTheSmallKnownValues) {
  for (const auto& [buckets, pours] : known_cases) {
    if (buckets[2] > 1'000) continue;
    EXPECT_EQ(fewest_pours(buckets), pours) << PrintToString(buckets);
    EXPECT_EQ(fewest_pours_by_plain_deepening(buckets), pours) << PrintToString(buckets);
  }
}

// OEIS A256001, by John Tromp and Karl Desfontaines.
TEST(SquidBreadthFirst, ReproducesA256001) {
  std::vector<std::int64_t> terms{3,   6,   11,  15,  23,  27,   45,   81,
                                  105, 195, 329, 597, 885, 1425, 2793, 4725};
  if (std::getenv("STEPCHECK_NIGHTLY") == nullptr) terms.resize(12);
  EXPECT_EQ(least_totals_needing(terms.size()), terms);
}

}  // namespace
}  // namespace stepcheck::squid
