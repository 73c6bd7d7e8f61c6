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
// Reads only as far as the last name that the limit uses. Throws BadText.
Names read_names_of_limit(const Program& program, std::string_view bytes);

}  // namespace stepcheck::spec
