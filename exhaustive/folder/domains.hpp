#pragma once

#include "exhaustive/folder/input_rules.hpp"
#include "properties/core/domain.hpp"

namespace stepcheck {

// What a case costs beside the solution: starting the folder's own programs, and how many there are
// to read its input.
struct CaseCost {
  double start_seconds = 0;
  double readers = 0;

  [[nodiscard]] double seconds_for(std::uint64_t input_bytes) const;
};

// `all`, `small`, `edges`, `uniform` and `log`. They refer to `rules`.
std::vector<Domain> spec_domains(const InputRules& rules, CaseCost cost);
Domain hunt_domain(const InputRules& rules, CaseCost cost);
// Without a generator that is built, it can only be listed.
Domain generated_domain(const std::optional<Tool>& generator, const Memo& memo, CaseCost cost);

}  // namespace stepcheck
