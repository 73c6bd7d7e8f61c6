#pragma once

#include "properties/core/definition.hpp"
#include "solvers/pacman/problem.hpp"

namespace stepcheck::pacman {

Definition<Types> definition();

}  // namespace stepcheck::pacman
