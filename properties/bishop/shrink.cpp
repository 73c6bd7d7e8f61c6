#include <algorithm>

#include "properties/bishop/black_squares.hpp"
#include "properties/bishop/parts.hpp"

namespace stepcheck::bishop {
namespace {

std::optional<Starts> without(Starts starts, std::size_t first, std::size_t count) {
  if (first >= starts.size()) return std::nullopt;
  const auto last = std::min(first + count, starts.size());
  starts.erase(starts.begin() + static_cast<std::ptrdiff_t>(first),
               starts.begin() + static_cast<std::ptrdiff_t>(last));
  return starts.empty() ? std::nullopt : std::optional{starts};
}

std::optional<Starts> with_lower_start(Starts starts, std::size_t at, Square start) {
  const Square old = starts[at];
  if (start.row > old.row || start.row + start.column >= old.row + old.column) return std::nullopt;
  starts[at] = start;
  return starts;
}

}  // namespace

std::vector<std::optional<Starts>> simpler_inputs(const Starts& input) {
  std::vector<std::optional<Starts>> simpler;
  // From the back, so that dropping cases does not move those still to be tried.
  for (std::size_t count = starts_max / 2; count > 0; count /= 2) {
    for (std::size_t end = starts_max; end > 0; end -= count) {
      simpler.push_back(without(input, end - count, count));
    }
  }
  for (std::size_t at = 0; at < input.size(); ++at) {
    for (std::size_t number = 0; number < black_square_count; ++number) {
      simpler.push_back(with_lower_start(input, at, black_square(number)));
    }
  }
  return simpler;
}

}  // namespace stepcheck::bishop
