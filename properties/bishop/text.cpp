#include <fmt/core.h>

#include "properties/bishop/checker.hpp"
#include "properties/bishop/parts.hpp"

namespace stepcheck::bishop {
namespace {

template <class Squares>
std::string write_counted(const Squares& squares) {
  std::string text = fmt::format("{}\n", squares.size());
  for (const auto [row, column] : squares) text += fmt::format("{} {}\n", row, column);
  return text;
}

Route read_route(Reader& reader, Square here, bool last) {
  Route route;
  read_counted(reader, limit.noun, 2, last, [&] {
    const Square to{reader.integer("a row"), reader.integer("a column")};
    if (to == here) {
      reader.note("zero-length",
                  "a move stays on its square: the statement's formula allows it, and it counts");
    }
    route.try_add(to);
    here = to;
  });
  return route;
}

}  // namespace

Starts read_input(Reader& reader) {
  Starts starts(
      static_cast<std::size_t>(reader.integer_within("the number of cases", 1, starts_max)));
  for (Square& start : starts) {
    reader.end_line();
    start = {reader.integer_within("the start's row", 1, side),
             reader.integer_within("the start's column", 1, side)};
    if ((start.row + start.column) % 2 != 0) {
      reader.fail(
          fmt::format("({}, {}) is a white square; expected a black one, whose row + "
                      "column is even",
                      start.row, start.column));
    }
  }
  return starts;
}

std::string write_input(const Starts& input) { return write_counted(input); }

Routes read_plan(Reader& reader, const Starts& input) {
  Routes routes;
  for (const Square start : input) {
    try {
      routes.push_back(read_route(reader, start, routes.size() + 1 == input.size()));
    } catch (const BadText& error) {
      if (input.size() == 1) throw;
      throw BadText(fmt::format("case {}: {}", routes.size() + 1, error.what()));
    }
  }
  return routes;
}

std::string write_plan(const Routes& plan) {
  std::string text;
  for (const Route& route : plan) text += write_counted(route);
  return text;
}

}  // namespace stepcheck::bishop
