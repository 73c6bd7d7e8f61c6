#pragma once

#include <string>

#include "exhaustive/sweep/engine.hpp"

namespace stepcheck {

// Turns the indexes of a row that has run into inputs, replay lines and counterexamples.
void add_details(const std::string& called_as, const Task& task, const EngineResult& result,
                 Row& row);

}  // namespace stepcheck
