#pragma once

#include <optional>
#include <string>

#include "exhaustive/report/report.hpp"
#include "exhaustive/subject/subject.hpp"

namespace stepcheck {

struct Sighting {
  Kind kind = Kind::pass;
  std::uint64_t index = 0;
  std::string input;
  // The failing run, where it was kept.
  std::optional<Attempt> attempt;
};

// Runs a failing case again, shrinks it and explains it.
Counterexample investigate(const std::string& called_as, const Subject& subject, Sighting sighting);

}  // namespace stepcheck
