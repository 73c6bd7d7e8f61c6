#pragma once

#include "properties/spec/walk.hpp"

namespace stepcheck::spec {

// Another input near this one, or the same if none is found.
std::string mutated(const Program& program, const Input& input, RandomStream& random);

}  // namespace stepcheck::spec
