#include "properties/core/testing/property.hpp"

namespace stepcheck {
namespace {

TEST(Spanning, ReachesBothEndsAndEveryMagnitudeEvenAtSizeZero) {
  constexpr std::int64_t most = 1'000'000'000;
  std::map<std::size_t, int> by_digits;
  int ones = 0;
  int tops = 0;
  rc::Random random;
  for (int draw = 0; draw < 2'000; ++draw) {
    const std::int64_t value = spanning(1, most)(random.split(), 0).value();
    ASSERT_TRUE(value >= 1 && value <= most) << value;
    ++by_digits[std::to_string(value).size()];
    ones += value == 1 ? 1 : 0;
    tops += value == most ? 1 : 0;
  }
  EXPECT_GT(ones, 100);
  EXPECT_GT(tops, 100);
  for (std::size_t digits = 1; digits <= 10; ++digits) EXPECT_GT(by_digits[digits], 20) << digits;
}

// False on purpose: an acceptance test runs it, and then the line that it prints.
TEST(Property, DISABLED_NoNumberIsLarge) {
  check_property([] { RC_ASSERT(*spanning(1, 1'000'000) < 1'000); });
}

}  // namespace
}  // namespace stepcheck
