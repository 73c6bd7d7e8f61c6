// Faults that any problem's canaries can use.
#pragma once

#include <stdexcept>

#include "solvers/core/solver.hpp"

namespace stepcheck {

template <class Input, class Plan>
Claim throw_instead(const Input& /*input*/, Plan& /*plan*/) {
  throw std::logic_error("this solver throws on purpose");
}

}  // namespace stepcheck
