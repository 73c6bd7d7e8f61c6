#include <fmt/core.h>

#include "properties/pacman/parts.hpp"

namespace stepcheck::pacman {

Cell read_input(Reader& reader) {
  return {reader.integer_within("the start's row", 0, side - 1),
          reader.integer_within("the start's column", 0, side - 1)};
}

std::string write_input(const Cell& input) {
  return fmt::format("{} {}\n", input.row, input.column);
}

Walk read_plan(Reader& reader, const Cell& /*input*/) {
  Walk walk;
  while (walk.empty() || !reader.at_end()) {
    walk.try_add({reader.integer("a row"), reader.integer("a column")});
    reader.end_line();
  }
  return walk;
}

std::string write_plan(const Walk& plan) {
  std::string text;
  for (const Cell cell : plan) text += write_input(cell);
  return text;
}

}  // namespace stepcheck::pacman
