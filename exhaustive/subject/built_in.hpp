#pragma once

#include <memory>
#include <optional>

#include "exhaustive/subject/subject.hpp"

namespace stepcheck {

struct BuiltInOptions {
  Path path = Path::vector_if_any;
  std::optional<double> hang_seconds;
};

std::shared_ptr<const Subject> built_in(const Problem& problem, const SolverInfo& solver,
                                        const BuiltInOptions& options);

}  // namespace stepcheck
