#pragma once

#include "properties/core/simpler_inputs.hpp"
#include "properties/spec/walk.hpp"

namespace stepcheck::spec {

// An input is simpler if it has fewer values, or as many and the first that differs is nearer to 0.
SimplerInputs simpler_inputs_of(std::shared_ptr<const Program> program, Input input);

}  // namespace stepcheck::spec
