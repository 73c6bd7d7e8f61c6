// Numbers on the command line. A bad one is a Refusal that names the option and what it takes.
#pragma once

#include <cstdint>
#include <string>

#include "exhaustive/report/shard.hpp"
#include "exhaustive/system/quantities.hpp"

namespace stepcheck {

// Decimal, as 1000000, 1_000_000, 1e6 or 2.5e7.
std::uint64_t parse_count(const std::string& option, const std::string& text, std::uint64_t least,
                          std::uint64_t most);

template <std::uint64_t Least, std::uint64_t Most>
std::uint64_t count_within(const std::string& option, const std::string& text) {
  return parse_count(option, text, Least, Most);
}

struct Seed {
  std::uint64_t value = 1;
  // If so, `value` was drawn, and a checkpoint's seed takes its place.
  bool random = false;
};

// A count, or "random".
Seed parse_seed(const std::string& option, const std::string& text);

// As 2/8.
Shard parse_shard(const std::string& option, const std::string& text);

}  // namespace stepcheck
