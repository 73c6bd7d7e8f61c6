// A problem's input, as a user gives it.
#pragma once

#include <string>
#include <string_view>

#include "properties/core/problem.hpp"

namespace stepcheck {

// In the statement's layout. An illegal input is a Refusal.
std::string legal_input(const Problem& problem, std::string_view text);

std::string why_illegal(const Problem& problem, const BadText& error);

}  // namespace stepcheck
