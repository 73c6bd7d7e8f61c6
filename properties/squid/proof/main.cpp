// Proves `nearest`, derives its bound, and refutes every break. Exits with 1 unless all succeed.
#include <fmt/ranges.h>

#include <cstdio>
#include <exception>

#include "properties/squid/proof/breaks.hpp"
#include "solvers/squid/round.hpp"

namespace stepcheck::squid::proof {
namespace {

std::string describe(const Refutation& refutation) {
  return fmt::format("\"{}\" fails on {}{}", wording(refutation.obligation),
                     fmt::join(refutation.litres, " "),
                     refutation.is_confirmed ? ", and does when run" : "");
}

bool proves_nearest() {
  static_assert(nearest_pours_max <= step_limit);
  const Progress progress;
  const Outcome outcome = prove(nearest_method(), progress);
  if (outcome.refutation) {
    fmt::print("FAIL nearest: {}\n", describe(*outcome.refutation));
    return false;
  }
  const std::size_t bound = pours_max(progress);
  fmt::print("Proved on {} paths: nearest empties a bucket in at most {} pours, for every input.\n",
             outcome.paths, bound);
  if (bound == nearest_pours_max) return true;
  fmt::print("FAIL nearest: nearest_pours_max is {}\n", nearest_pours_max);
  return false;
}

bool refutes(const Break& wrong) {
  const auto refutation = prove(wrong.method, wrong.progress).refutation;
  const bool is_as_expected = refutation && refutation->obligation == wrong.obligation &&
                              (refutation->is_confirmed || !is_safe_to_run(wrong.obligation));
  fmt::print("{:<8}{:<23}{}\n", is_as_expected ? "refuted" : "FAIL", wrong.name,
             refutation ? describe(*refutation) : "nothing fails");
  if (!is_as_expected) fmt::print("  \"{}\" should fail\n", wording(wrong.obligation));
  return is_as_expected;
}

bool takes_unknown_for_no_proof() {
  try {
    prove(nearest_method(), {}, 1);
  } catch (const Undecided&) {
    return true;
  }
  fmt::print("FAIL: with no effort allowed, Z3's \"unknown\" went unnoticed\n");
  return false;
}

bool run() {
  if (!proves_nearest()) return false;
  bool passed = true;
  for (const Break& wrong : breaks()) passed &= refutes(wrong);
  passed &= takes_unknown_for_no_proof();
  if (passed) fmt::print("PASS, with Z3 {}\n", Z3_get_full_version());
  return passed;
}

}  // namespace
}  // namespace stepcheck::squid::proof

int main(int argument_count, char** /*arguments*/) {
  if (argument_count > 1) {
    std::fputs("stepcheck-prove takes no arguments\n", stderr);
    return 2;
  }
  try {
    return stepcheck::squid::proof::run() ? 0 : 1;
  } catch (const stepcheck::squid::proof::Undecided& undecided) {
    std::printf("FAIL: Z3 answered \"unknown\": %s\n", undecided.what());
  } catch (const std::exception& error) {
    // Such as a lack of memory. It refutes nothing.
    std::printf("ERROR: %s\n", error.what());
    return 4;
  }
  return 1;
}
