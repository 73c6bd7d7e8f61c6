// What the benchmark measures the harness against. One problem defines it.
#pragma once

#include <cstdint>
#include <string>

namespace stepcheck {

struct Baseline {
  // The harness's side of the comparison.
  std::string problem;
  std::string solver;
  std::string domain;
  // These draw, solve and check `count` cases, and return how many failed.
  std::uint64_t (*plain_loop)(std::uint64_t count, int threads) = nullptr;
  std::uint64_t (*rapidcheck_loop)(std::uint64_t count) = nullptr;
  // A contestant's program as source and as built, and a small checker that takes INPUT OUTPUT.
  std::string program_source;
  std::string program;
  std::string checker;
};

Baseline baseline();

}  // namespace stepcheck
