#include <gtest/gtest.h>

#include "properties/core/testing/input_error.hpp"
#include "properties/pacman/parts.hpp"

namespace stepcheck::pacman {
namespace {

TEST(PacmanInput, TakesTheCorners) {
  EXPECT_EQ(input_error(read_input, "0 0"), "legal");
  EXPECT_EQ(input_error(read_input, "9 9"), "legal");
}

TEST(PacmanInput, RefusesAStartPastAnyEdge) {
  EXPECT_EQ(input_error(read_input, "-1 0"),
            "line 1: expected the start's row from 0 to 9, found -1");
  EXPECT_EQ(input_error(read_input, "10 0"),
            "line 1: expected the start's row from 0 to 9, found 10");
  EXPECT_EQ(input_error(read_input, "0 -1"),
            "line 1: expected the start's column from 0 to 9, found -1");
  EXPECT_EQ(input_error(read_input, "0 10"),
            "line 1: expected the start's column from 0 to 9, found 10");
}

}  // namespace
}  // namespace stepcheck::pacman
