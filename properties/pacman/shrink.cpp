#include "properties/pacman/parts.hpp"

namespace stepcheck::pacman {

std::vector<std::optional<Cell>> simpler_inputs(const Cell& input) {
  std::vector<std::optional<Cell>> simpler;
  for (std::int64_t drop = side - 1; drop > 0; --drop) {
    for (const Cell by : {Cell{drop, drop}, Cell{drop, 0}, Cell{0, drop}}) {
      const Cell cell{input.row - by.row, input.column - by.column};
      simpler.push_back(cell.row >= 0 && cell.column >= 0 ? std::optional{cell} : std::nullopt);
    }
  }
  return simpler;
}

}  // namespace stepcheck::pacman
