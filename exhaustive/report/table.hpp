// The tables of a report, for every format to lay out.
#pragma once

#include "exhaustive/report/standing.hpp"

namespace stepcheck {

struct Table {
  // What a column holds decides how it is aligned, and what a narrow terminal may do to it.
  enum class Content : std::uint8_t { word, number, name, input, verdict };
  struct Column {
    std::string title;
    Content content = Content::word;
  };
  struct Line {
    Names cells;
    Status status = Status::pass;
  };

  std::vector<Column> columns;
  std::vector<Line> lines;
};

// A line for each solver and domain.
Table table_of(const Report& report, std::span<const Row> rows);
// A line for each program.
Table overview_of(const std::vector<Standing>& standings);
// The one that suits the report.
Table table_of(const Report& report);

// Leaves out what matters least, until a line of cells two spaces apart is no wider.
Table fitted(Table table, std::size_t width);
std::vector<std::size_t> widths_of(const Table& table);

}  // namespace stepcheck
