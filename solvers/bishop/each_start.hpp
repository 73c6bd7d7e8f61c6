#pragma once

#include "solvers/bishop/problem.hpp"

namespace stepcheck::bishop {

// Makes a solver of whole files from a function that routes one start.
template <void (*RouteFrom)(Square, Route&), Claim Result = Claim::none>
Claim each_start(const Starts& starts, Routes& routes) {
  for (const Square start : starts) {
    try {
      RouteFrom(start, routes.emplace_back());
    } catch (const PlanCutOff&) {
      continue;  // The route records it, and the other starts still need theirs.
    }
  }
  return Result;
}

}  // namespace stepcheck::bishop
