#pragma once

#include "properties/core/definition.hpp"
#include "solvers/squid/problem.hpp"

namespace stepcheck::squid {

Definition<Types> definition();

}  // namespace stepcheck::squid
