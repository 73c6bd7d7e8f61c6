#include <gtest/gtest.h>

#include <map>
#include <set>

#include "properties/spec/testing/inputs.hpp"

namespace stepcheck::spec {
namespace {

constexpr std::string_view every_item = R"(
n = int(3..5), m = int(n..n + 1), int(-2^63..2^63 - 1)
ints(n, -99..99), ints(2, 1..99, distinct), ints(3, 0..99, sorted, sum=50)
permutation(n), one_of("left", "right"), string(1..6, "a-z")
grid(2, n, ".#")
tree(n)
graph(n, m, connected, directed, from=0)
)";

TEST(SpecSampling, SeedsKeepTheirMeaning) {
  const Spec spec{every_item};
  EXPECT_EQ(spec.uniform_at(1, 0),
            "5 5 6337645844414959478\n-75 15 -28 -8 -14 36 33 3 13 34\n5 3 1 4 2 right ifnavw\n"
            ".#.#.\n.####\n1 4\n2 3\n3 1\n2 5\n0 2\n0 3\n4 0\n1 3\n0 1\n");
  EXPECT_EQ(spec.log_at(2, 3),
            "4 4 100346336716930263\n1 2 -2 -3 4 3 8 17 25\n3 2 1 4 left l\n"
            "...#\n####\n1 4\n2 4\n3 4\n3 0\n1 0\n2 3\n3 2\n");
  EXPECT_EQ(Spec{black_squares}.log_at(1, 2),
            "16\n5 3\n5 7\n2 2\n7 3\n3 3\n2 2\n2 2\n1 1\n1 1\n8 2\n5 5\n6 2\n3 1\n1 7\n5 1\n2 4\n");
}

TEST(SpecSampling, UniformGivesEachInputAboutAsOften) {
  for (const char* text : {"permutation(3)", "ints(2, 1..9, distinct, sorted)", "int(-3..2)",
                           "a = int(1..40)\nrequire a % 3 == 0", "graph(3, 2, directed)"}) {
    const Spec spec{text};
    std::map<std::string, int> counts;
    for (std::uint64_t index = 0; index < 6'000; ++index) ++counts[spec.uniform_at(1, index)];
    // The edges of a graph come in either order.
    EXPECT_EQ(counts.size(), *spec.all_size() * (text[0] == 'g' ? 2 : 1)) << text;
    const int mean = 6'000 / static_cast<int>(counts.size());
    for (const auto& [input, count] : counts) EXPECT_NEAR(count, mean, mean * 0.3) << input;
  }
}

TEST(SpecSampling, ShufflesEdgesAndTheirEnds) {
  const Spec spec{"tree(3)"};
  std::set<std::string> seen;
  for (std::uint64_t index = 0; index < 300; ++index) seen.insert(spec.uniform_at(1, index));
  EXPECT_EQ(seen.size(), 3 * 2 * 4);
}

TEST(SpecSampling, LogReachesEveryMagnitude) {
  const Spec spec{"int(-10^18..10^18)"};
  std::set<std::size_t> lengths;
  for (std::uint64_t index = 0; index < 500; ++index) lengths.insert(spec.log_at(1, index).size());
  EXPECT_GE(lengths.size(), 19);
}

TEST(SpecSampling, MeetsNarrowConditionsInManyWays) {
  for (const char* condition : {"a == b", "a + b == c", "a * b == c", "c % 1000003 == 7",
                                "a^2 + b <= 10^4 and c == 5", "a == 3 or b == 4"}) {
    const Spec spec{
        std::string{"repeat 3:\n a = int(1..10^9), b = int(1..10^9), c = int(1..10^9)\n require "} +
        condition};
    std::set<std::string> seen;
    for (std::uint64_t index = 0; index < 50; ++index) seen.insert(spec.uniform_at(1, index));
    EXPECT_EQ(seen.size(), 50) << condition;
    for (const std::string& input : seen) EXPECT_EQ(objection_to(spec, input), "legal");
  }
}

TEST(SpecSampling, BuildsLargeStructures) {
  for (const char* text : {"tree(10^5)", "graph(10^5, 10^5, connected)", "graph(300, 44000)",
                           "ints(10^5, 1..10^6, distinct, sum=10^10)"}) {
    const Spec spec{text};
    const std::string input = spec.uniform_at(1, 0);
    EXPECT_EQ(objection_to(spec, input), "legal");
    EXPECT_LT(input.size(), spec.typical_bytes() * 3 / 2) << text;
    EXPECT_GT(input.size(), spec.typical_bytes() * 2 / 3) << text;
  }
}

TEST(SpecEdges, KeepTheirOrder) {
  EXPECT_EQ(edges_of(Spec{"int(-9..9)"}),
            (Texts{"9\n", "8\n", "7\n", "0\n", "1\n", "-9\n", "-8\n", "-1\n"}));
  EXPECT_EQ(edges_of(Spec{"ints(4, 1..7)"}),
            (Texts{"1 3 5 7\n", "7 5 3 1\n", "7 7 7 7\n", "1 7 1 7\n", "1 5 7 3\n", "1 1 1 1\n",
                   "1 1 7 1\n", "6 2 6 2\n", "1 6 6 4\n"}));
  EXPECT_EQ(edges_of(Spec{"tree(5)"}),
            (Texts{"1 2\n2 3\n3 4\n4 5\n", "5 4\n4 3\n3 2\n2 1\n", "5 4\n5 3\n5 2\n5 1\n",
                   "1 2\n1 3\n3 4\n3 5\n", "1 2\n1 3\n2 4\n2 5\n", "1 2\n1 3\n1 4\n1 5\n",
                   "1 2\n2 3\n3 4\n3 5\n", "1 2\n5 4\n3 5\n1 5\n"}));
  EXPECT_EQ(Spec{every_item}.edges_size(), 300);
}

TEST(SpecEdges, HoldSizesAtAndBesideTheBoundsThatConditionsLeave) {
  std::set<std::int64_t> sizes;
  for (const std::string& input : edges_of(Spec{"n = int(1..99)\nrequire n % 2 == 0\ntree(n)"})) {
    sizes.insert(integers_in(input)[0]);
  }
  EXPECT_EQ(sizes, (std::set<std::int64_t>{2, 4, 6, 96, 98}));
}

TEST(SpecEdges, SetListsAndWordsAgainstEachOther) {
  const auto holds = [](const char* text, const char* input) {
    return std::ranges::count(edges_of(Spec{text}), input) == 1;
  };
  EXPECT_TRUE(holds("n = int(1..3)\npermutation(n)\npermutation(n)", "3\n1 2 3\n3 2 1\n"));
  EXPECT_TRUE(holds("n = int(1..2)\nints(n, 1..9)\nints(n, 1..9)", "2\n1 1\n9 9\n"));
  EXPECT_TRUE(holds("repeat 2:\n  int(1..9), int(1..9)", "1 9\n9 1\n"));
  EXPECT_TRUE(holds(R"(one_of("a", "b", "c"), one_of("a", "b", "c"))", "c a\n"));
}

TEST(SpecEdges, AreFewWhereInputsAreHuge) {
  const Spec spec{"n = int(1..10^5), int(1..9), int(1..9)\nints(n, 10^17..10^18)"};
  std::size_t huge = 0;
  for (const std::string& input : edges_of(spec)) huge += input.size() > 1'000'000;
  EXPECT_GE(huge, 7);
  EXPECT_LE(huge, 12);
}

}  // namespace
}  // namespace stepcheck::spec
