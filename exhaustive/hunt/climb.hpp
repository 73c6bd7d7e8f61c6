// Hill climbing, for problems whose inputs can be changed a little at a time. An input's height is
// its steps over its limit. Inputs of very unlike limits climb apart, since a tiny one that meets
// its limit would otherwise outrank every large one that has yet to pass its own.
#pragma once

#include <map>

#include "properties/core/search_space.hpp"

namespace stepcheck {

class Climber {
 public:
  Climber(const SearchMethod& method, std::uint64_t seed) : method_(method), seed_(seed) {}

  // Changes to one of the best inputs so far, or fresh inputs if there is none.
  std::vector<Candidate> propose(std::size_t count);
  void observe(const std::string& input, std::uint64_t steps, std::uint64_t limit);

 private:
  struct Peak {
    std::string input;
    std::uint64_t steps = 0;
    std::uint64_t limit = 0;
    std::uint64_t tries_without_gain = 0;
  };

  const SearchMethod& method_;
  std::uint64_t seed_;
  std::uint64_t round_ = 0;
  std::uint64_t probes_ = 0;
  // By the bit length of the limit.
  std::map<std::uint64_t, Peak> peaks_;
};

}  // namespace stepcheck
