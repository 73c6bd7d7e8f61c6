#include "exhaustive/program/runner/limit_watch.hpp"

#include <gtest/gtest.h>

namespace stepcheck {
namespace {

struct Behaviour {
  // Each for a second on the clock.
  double cpu_share = 1;
  double mebibytes_allocated = 0;
  double bytes_printed = 0;
  bool busy = true;
  double mebibytes_at_start = 2;
};

// Why and when, in tenths of a second, a program under 1 s and 1 GiB is stopped.
std::pair<Stop, int> fate_of(const Behaviour& program, const Limits& limits = {1}) {
  LimitWatch watch{limits};
  for (int tenths = 1;; ++tenths) {
    const double seconds = tenths / 10.0;
    const TreeSample tree{
        seconds * program.cpu_share,
        static_cast<std::uint64_t>(
            (program.mebibytes_at_start + seconds * program.mebibytes_allocated) * mebibyte),
        program.busy};
    const Stop stop =
        watch.observe(tree, static_cast<std::uint64_t>(seconds * program.bytes_printed), 0.1);
    if (stop != Stop::none) return {stop, tenths};
  }
}

TEST(LimitWatch, StopsASpinnerAndASleeperJustAfterTheLimit) {
  EXPECT_EQ(fate_of({}), std::pair(Stop::cpu_time, 11));
  EXPECT_EQ(fate_of({.cpu_share = 0, .busy = false}), std::pair(Stop::sleeping, 11));
}

TEST(LimitWatch, DoesNotBlameAProgramForWaitingForACore) {
  EXPECT_EQ(fate_of({.cpu_share = 0.1}), std::pair(Stop::cpu_time, 101));
  EXPECT_EQ(fate_of({.cpu_share = 0}).first, Stop::wall_time);
}

TEST(LimitWatch, LetsAMemoryHogReachItsOwnLimitButNotASlowLeak) {
  EXPECT_EQ(fate_of({.mebibytes_allocated = 200}), std::pair(Stop::memory, 52));
  EXPECT_EQ(fate_of({.mebibytes_allocated = 30}), std::pair(Stop::cpu_time, 11));
}

TEST(LimitWatch, StopsAHogOnTimeWhereThereIsNoOvertime) {
  EXPECT_EQ(fate_of({.mebibytes_allocated = 200}, {.cpu_seconds = 1, .overtime_seconds = 0}),
            std::pair(Stop::cpu_time, 11));
}

TEST(LimitWatch, GivesNoOvertimeToAProgramThatIsLargeButNoLongerGrows) {
  EXPECT_EQ(fate_of({.mebibytes_at_start = 500}), std::pair(Stop::cpu_time, 11));
}

TEST(LimitWatch, BlamesTheOutputOfAProgramThatPrintsWithoutEnd) {
  EXPECT_EQ(fate_of({.bytes_printed = 100e6}), std::pair(Stop::output, 2));
  EXPECT_EQ(fate_of({.bytes_printed = 1e6}), std::pair(Stop::printing_on, 11));
  EXPECT_EQ(fate_of({.bytes_printed = 1e3}), std::pair(Stop::cpu_time, 11));
}

}  // namespace
}  // namespace stepcheck
