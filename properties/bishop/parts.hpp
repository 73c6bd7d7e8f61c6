// The parts that definition.cpp puts together. Each has a file of its own.
#pragma once

#include "properties/core/definition.hpp"
#include "solvers/bishop/problem.hpp"

namespace stepcheck::bishop {

inline constexpr Grid board{.first = 1, .side = side, .checkered = true};

Types::Input read_input(Reader& reader);
std::string write_input(const Types::Input& input);
Types::Plan read_plan(Reader& reader, const Types::Input& input);
std::string write_plan(const Types::Plan& plan);

std::vector<Domain<Types::Input>> domains();
std::vector<Canary<Types>> canaries();
std::vector<std::optional<Types::Input>> simpler_inputs(const Types::Input& input);
Explanation explain(const Types::Input& input, const Types::Plan& plan, const Verdict& verdict);

}  // namespace stepcheck::bishop
