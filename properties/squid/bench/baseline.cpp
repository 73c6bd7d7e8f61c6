#include "properties/core/bench/baseline.hpp"

#include <omp.h>
#include <rapidcheck.h>

#include <random>

#include "properties/squid/bench/plain.hpp"

namespace stepcheck {
namespace {

constexpr std::int64_t litres_most = 1'000'000'000;

bool solves(plain::Buckets water) {
  std::sort(water.begin(), water.end());
  return plain::accepted(water, plain::solve(water));
}

std::uint64_t plain_loop(std::uint64_t count, int threads) {
  std::uint64_t failures = 0;
#pragma omp parallel num_threads(threads) reduction(+ : failures)
  {
    std::mt19937_64 random(static_cast<std::uint64_t>(omp_get_thread_num()));
    std::uniform_int_distribution<std::int64_t> litres(1, litres_most);
#pragma omp for schedule(dynamic, 4096)
    for (std::uint64_t index = 0; index < count; ++index) {
      failures += solves({litres(random), litres(random), litres(random)}) ? 0U : 1U;
    }
  }
  return failures;
}

std::uint64_t rapidcheck_loop(std::uint64_t count) {
  const auto litres =
      rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::int64_t>(1, litres_most + 1));
  rc::detail::TestParams params;
  params.maxSuccess = static_cast<int>(count);
  const auto property = [&] { RC_ASSERT(solves({*litres, *litres, *litres})); };
  const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, params);
  return result.is<rc::detail::SuccessResult>() ? 0 : 1;
}

}  // namespace

Baseline baseline() {
  return {"squid",         "nearest",      "uniform", plain_loop,
          rapidcheck_loop, PROGRAM_SOURCE, PROGRAM,   CHECKER};
}

}  // namespace stepcheck
