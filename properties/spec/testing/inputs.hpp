// What the spec's tests share.
#pragma once

#include <sstream>
#include <vector>

#include "properties/spec/spec.hpp"

namespace stepcheck::spec {

using Texts = std::vector<std::string>;
using Integers = std::vector<std::int64_t>;

inline Integers integers_in(const std::string& text) {
  Integers integers;
  std::istringstream stream{text};
  for (std::int64_t value = 0; stream >> value;) integers.push_back(value);
  return integers;
}

// What reading says against the input, or "legal".
inline std::string objection_to(const Spec& spec, std::string_view input,
                                Layout layout = Layout::strict) {
  try {
    Notes notes;
    static_cast<void>(spec.tidy(input, layout, notes));
  } catch (const BadText& error) {
    return error.what();
  }
  return "legal";
}

inline Texts all_of(const Spec& spec) {
  Texts inputs(spec.all_size().value());
  for (std::size_t index = 0; index < inputs.size(); ++index) inputs[index] = spec.all_at(index);
  return inputs;
}

inline Texts edges_of(const Spec& spec) {
  Texts inputs(spec.edges_size());
  for (std::size_t index = 0; index < inputs.size(); ++index) inputs[index] = spec.edges_at(index);
  return inputs;
}

inline constexpr std::string_view black_squares = R"(
t = int(1..32)
repeat t:
  r = int(1..8), c = int(1..8)
  require (r + c) % 2 == 0
)";

}  // namespace stepcheck::spec
