#include "exhaustive/program/rewind/loader/clocks.hpp"

#include <ctime>

namespace stepcheck::loader {
namespace {

// Since 1970. 0 until the program asks.
Word shared_second;

timespec age_at(const timespec& loaders_age, const Process& process) {
  constexpr long billion = 1'000'000'000;
  const long age = loaders_age.tv_sec * billion + loaders_age.tv_nsec -
                   static_cast<long>(1'000 * process.birth_microseconds);
  return {age / billion, age % billion};
}

}  // namespace

Word read_clock(const Arguments& arguments, const Process& process) {
  const Word result = system_call(SYS_clock_gettime, arguments);
  const auto clock = static_cast<clockid_t>(arguments[0]);
  if (result == 0 && (clock == CLOCK_PROCESS_CPUTIME_ID || clock == CLOCK_THREAD_CPUTIME_ID))
    *at<timespec>(arguments[1]) = age_at(*at<timespec>(arguments[1]), process);
  return result;
}

Word tell_shared_time(const Arguments& arguments, const Process& process) {
  if (!shares_a_time()) shared_second = demand(SYS_time, 0);
  timespec loaders_age{};
  demand(SYS_clock_gettime, CLOCK_PROCESS_CPUTIME_ID, &loaders_age);
  const Word second = shared_second + word(age_at(loaders_age, process).tv_sec);
  if (arguments[0] != 0) *at<Word>(arguments[0]) = second;
  return second;
}

bool shares_a_time() { return shared_second != 0; }

bool is_shared_time_past() { return shares_a_time() && demand(SYS_time, 0) != shared_second; }

}  // namespace stepcheck::loader
