#pragma once

#include <functional>
#include <optional>
#include <string>

namespace stepcheck {

// The ways to make one input smaller, the boldest first. They are made on demand, since an input
// may have a million items.
struct SimplerInputs {
  std::size_t ways = 0;
  // A legal input that is strictly smaller, or nothing where that way does not apply.
  std::function<std::optional<std::string>(std::size_t way)> at;
};

}  // namespace stepcheck
