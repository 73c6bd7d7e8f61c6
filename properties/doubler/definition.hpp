#pragma once

#include "properties/core/definition.hpp"
#include "solvers/doubler/problem.hpp"

namespace stepcheck::doubler {

Definition<Types> definition();

}  // namespace stepcheck::doubler
