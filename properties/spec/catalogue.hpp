// The items by name, with their arguments and options.
#pragma once

#include "properties/spec/program.hpp"
#include "properties/spec/syntax.hpp"

namespace stepcheck::spec {

// What a call stands for, if its first statement gets the number `first`.
std::vector<Statement> statements_of(const Call& call, std::size_t first);

}  // namespace stepcheck::spec
