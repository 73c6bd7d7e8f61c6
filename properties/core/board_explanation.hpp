// Explains a route on any board, given which places a move visits.
#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "properties/core/figure.hpp"
#include "properties/core/verdict.hpp"

namespace stepcheck {

// Whether a legal move visits a place.
using Visits = std::function<bool(Place from, Place to, Place place)>;

Explanation explain_on_board(Grid grid, std::string_view noun, Place start,
                             std::span<const Place> landings, const Verdict& verdict,
                             const Visits& visits);

}  // namespace stepcheck
