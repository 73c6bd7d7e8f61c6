#pragma once

#include <map>

#include "properties/core/problem.hpp"

namespace stepcheck {

// Each domain's share, no input twice, with the default solver's answers: the bytes of each file,
// by a path that begins with `folder`. Names sort in the order of the set.
std::map<std::string, std::string> make_test_set(const Problem& problem, std::uint64_t seed,
                                                 const std::string& folder);

}  // namespace stepcheck
