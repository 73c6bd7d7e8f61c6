#pragma once

#include "properties/spec/walk.hpp"

namespace stepcheck::spec {

struct ReadInput {
  Input input;
  Names names;
  Notes notes;
};

// Throws BadText.
ReadInput read_input(const Program& program, std::string_view bytes,
                     Layout layout = Layout::lenient);

}  // namespace stepcheck::spec
