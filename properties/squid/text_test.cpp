#include <gtest/gtest.h>

#include "properties/core/testing/input_error.hpp"
#include "properties/squid/parts.hpp"

namespace stepcheck::squid {
namespace {

TEST(SquidInput, TakesEqualBucketsAtBothEndsOfTheRange) {
  EXPECT_EQ(input_error(read_input, "1 1 1"), "legal");
  EXPECT_EQ(input_error(read_input, "1000000000 1000000000 1000000000"), "legal");
}

TEST(SquidInput, RefusesABucketOutOfRange) {
  EXPECT_EQ(input_error(read_input, "0 1 1"), "line 1: expected X from 1 to 1000000000, found 0");
  EXPECT_EQ(input_error(read_input, "1 1 1000000001"),
            "line 1: expected Z from 1 to 1000000000, found 1000000001");
}

TEST(SquidInput, RefusesEitherPairOutOfOrder) {
  EXPECT_EQ(input_error(read_input, "2 1 3"), "line 1: 2 1 3 is not sorted; expected X <= Y <= Z");
  EXPECT_EQ(input_error(read_input, "1 3 2"), "line 1: 1 3 2 is not sorted; expected X <= Y <= Z");
}

}  // namespace
}  // namespace stepcheck::squid
