// Ties three amounts of an input together by arithmetic, as chance does only among small ones.
#pragma once

#include "properties/spec/walk.hpp"

namespace stepcheck::spec {

// One becomes the sum, the difference or the product of two others. The product may be one that
// has wrapped around in 32 or 64 bits. Empty if what is drawn does not fit the spec.
std::optional<Input> with_a_relation(const Program& program, const Input& input,
                                     RandomStream& random, std::size_t bytes_max);

}  // namespace stepcheck::spec
