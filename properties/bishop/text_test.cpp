#include <gtest/gtest.h>

#include "properties/bishop/parts.hpp"
#include "properties/core/testing/input_error.hpp"

namespace stepcheck::bishop {
namespace {

TEST(BishopInput, TakesTheBlackCorners) {
  EXPECT_EQ(input_error(read_input, "2 1 1 8 8"), "legal");
}

TEST(BishopInput, RefusesTooFewOrTooManyCases) {
  EXPECT_EQ(input_error(read_input, "0"),
            "line 1: expected the number of cases from 1 to 32, found 0");
  EXPECT_EQ(input_error(read_input, "33"),
            "line 1: expected the number of cases from 1 to 32, found 33");
}

TEST(BishopInput, RefusesAStartPastAnyEdge) {
  EXPECT_EQ(input_error(read_input, "1 0 2"),
            "line 1: expected the start's row from 1 to 8, found 0");
  EXPECT_EQ(input_error(read_input, "1 9 1"),
            "line 1: expected the start's row from 1 to 8, found 9");
  EXPECT_EQ(input_error(read_input, "1 2 0"),
            "line 1: expected the start's column from 1 to 8, found 0");
  EXPECT_EQ(input_error(read_input, "1 1 9"),
            "line 1: expected the start's column from 1 to 8, found 9");
}

TEST(BishopInput, RefusesAWhiteSquare) {
  EXPECT_EQ(input_error(read_input, "2 1 1 1 2"),
            "line 1: (1, 2) is a white square; expected a black one, whose row + column is even");
}

}  // namespace
}  // namespace stepcheck::bishop
