#include "exhaustive/report/formats.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "exhaustive/report/wording.hpp"
#include "properties/core/printable.hpp"

namespace stepcheck {
namespace {

std::string painted(const std::string& text, Status status, bool colour) {
  const int yellow_or_red = status == Status::incomplete ? 33 : 31;
  if (!colour) return text;
  return fmt::format("\x1b[1;{}m{}\x1b[0m", status == Status::pass ? 32 : yellow_or_red, text);
}

std::string text_table(const Report& report, bool colour) {
  const Table table = table_of(report);
  std::vector<std::vector<std::string>> lines(1);
  for (const Table::Column& column : table.columns) lines.front().push_back(column.title);
  lines.insert(lines.end(), table.rows.begin(), table.rows.end());
  std::vector<std::size_t> widths(table.columns.size());
  for (const auto& cells : lines) {
    for (std::size_t at = 0; at < cells.size(); ++at)
      widths[at] = std::max(widths[at], cells[at].size());
  }
  std::string text;
  for (std::size_t line = 0; line < lines.size(); ++line) {
    const auto& cells = lines[line];
    for (std::size_t at = 0; at + 1 < cells.size(); ++at) {
      text += table.columns[at].numeric ? fmt::format("{:>{}}  ", cells[at], widths[at])
                                        : fmt::format("{:<{}}  ", cells[at], widths[at]);
    }
    text += line == 0 ? cells.back()
                      : painted(cells.back(), status_of(report, report.rows[line - 1]), colour);
    text += "\n";
  }
  return text;
}

char mark_of(const Figure& figure, bool checkered, Place place) {
  if (place == figure.bad_place) return 'X';
  if (!figure.path.empty() && place == figure.path.back()) return '@';
  if (std::ranges::find(figure.missed, place) != figure.missed.end()) return '?';
  return checkered && (place.row + place.column) % 2 != 0 ? ' ' : '.';
}

}  // namespace

std::string draw_board(const Figure& figure) {
  if (!figure.grid) return {};
  const auto [first, side, checkered] = *figure.grid;
  std::string text = "     ";
  for (auto column = first; column < first + side; ++column) text += fmt::format("{:>2}", column);
  for (auto row = first; row < first + side; ++row) {
    text += fmt::format("\n  {:>3}", row);
    for (auto column = first; column < first + side; ++column) {
      text += fmt::format(" {}", mark_of(figure, checkered, {row, column}));
    }
  }
  return text + "\n  @ last position   X bad move   . visited   ? not visited\n";
}

std::string quote_block(std::string_view label, std::string_view text) {
  if (text.empty()) return {};
  std::string block = fmt::format("  {}:\n", label);
  for (const std::string& line : lines_of(text)) block += "  | " + printable(line) + "\n";
  return block;
}

std::string describe_counterexample(const Report& report, const Row& row,
                                    const Counterexample& example) {
  std::string text;
  for (const auto& [label, fact] : facts_of(report, row, example)) {
    text += fmt::format("  {:<12} {}\n", label + ":", fact);
  }
  text += quote_block("last moves", joined(example.last_moves, "\n"));
  if (example.figure) text += draw_board(*example.figure);
  if (example.last_moves.empty()) text += quote_block("output", example.output_start);
  text += quote_block("standard error", example.errors_end);
  return text + fmt::format("  {:<12} {}\n", "replay:", printable(example.replay));
}

std::string render_text(const Report& report, bool colour) {
  std::string text = text_table(report, colour) + "\n";
  for (const Row& row : report.rows) {
    for (const Counterexample& example : row.counterexamples) {
      text += painted("FAIL " + title_of(row, example), Status::fail, colour) + "\n";
      text += describe_counterexample(report, row, example) + "\n";
    }
  }
  for (const std::string& line : summary_of(report)) text += line + "\n";
  return text + painted(headline_of(report), status_of(report), colour) + "\n";
}

}  // namespace stepcheck
