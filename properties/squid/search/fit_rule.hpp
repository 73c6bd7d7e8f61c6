// Grows a decision tree, by the split that leaves the least entropy each time.
#pragma once

#include <span>

#include "properties/squid/search/rule.hpp"
#include "properties/squid/search/split_plan.hpp"

namespace stepcheck::squid {

// With no choices, it rounds down.
Rule fit_rule(std::span<const Choice> choices);

}  // namespace stepcheck::squid
