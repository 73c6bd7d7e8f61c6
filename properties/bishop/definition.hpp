#pragma once

#include "properties/core/definition.hpp"
#include "solvers/bishop/problem.hpp"

namespace stepcheck::bishop {

Definition<Types> definition();

}  // namespace stepcheck::bishop
