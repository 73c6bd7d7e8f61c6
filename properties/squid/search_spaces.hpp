#pragma once

#include <vector>

#include "properties/core/search_space.hpp"

namespace stepcheck::squid {

// For `floor`, then for `nearest`. A state's first three words are its buckets, sorted, and its
// children are states that one round of the method turns into it.
std::vector<SearchSpace> search_spaces();

}  // namespace stepcheck::squid
