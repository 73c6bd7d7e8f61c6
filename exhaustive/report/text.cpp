#include "exhaustive/report/formats.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "exhaustive/report/table.hpp"
#include "exhaustive/report/wording.hpp"
#include "properties/core/printable.hpp"

namespace stepcheck {
namespace {

std::string painted(const std::string& text, Status status, bool colour) {
  const int yellow_or_red = status == Status::incomplete ? 33 : 31;
  if (!colour) return text;
  return fmt::format("\x1b[1;{}m{}\x1b[0m", status == Status::pass ? 32 : yellow_or_red, text);
}

std::string text_table(const Table& table, bool colour) {
  const std::vector<std::size_t> widths = widths_of(table);
  const auto lay_out = [&](const Table::Line& line, bool in_colour) {
    std::string text;
    for (std::size_t at = 0; at < line.cells.size(); ++at) {
      const Table::Content content = table.columns[at].content;
      const std::string& cell = line.cells[at];
      const std::string padding = fmt::format("{:<{}}", cell, widths[at]).substr(cell.size());
      const std::string shown =
          painted(cell, line.status, in_colour && content == Table::Content::verdict);
      text += (content == Table::Content::number ? padding + shown : shown + padding) + "  ";
    }
    return text.substr(0, text.find_last_not_of(' ') + 1) + "\n";
  };
  Table::Line titles;
  for (const Table::Column& column : table.columns) titles.cells.push_back(column.title);
  std::string text = lay_out(titles, false);
  for (const Table::Line& line : table.lines) text += lay_out(line, colour);
  return text;
}

std::string labelled(const std::string& label, const std::string& text) {
  return fmt::format("  {:<12} {}\n", label + ":", text);
}

std::string replay_of(const Counterexample& example) {
  return example.kind == Kind::compile_error ? "" : labelled("replay", printable(example.replay));
}

// For one of many programs, whose input stands in the table.
std::string describe_briefly(const Counterexample& example) {
  std::string text = labelled("why", printable(example.shrunk_message));
  for (const std::string& hint : example.hints) text += labelled("hint", printable(hint));
  if (!example.reproducible) text += labelled("beware", "not reproducible");
  for (const std::string& line :
       lines_of(example.kind == Kind::compile_error ? example.errors_end : "")) {
    if (line.find("rror") != std::string::npos) return text + labelled("compiler", printable(line));
  }
  return text + replay_of(example);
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
  for (const auto& [label, fact] : facts_of(report, row, example)) text += labelled(label, fact);
  text += quote_block("last moves", joined(example.last_moves, "\n"));
  if (example.figure) text += draw_board(*example.figure);
  if (example.last_moves.empty()) text += quote_block("output", example.output_start);
  text += quote_block("standard error", example.errors_end);
  return text + replay_of(example);
}

std::string render_text(const Report& report, bool colour, std::size_t width) {
  const std::string table = is_only_a_compile_error(report)
                                ? ""
                                : text_table(fitted(table_of(report), width), colour) + "\n";
  std::string failures;
  for (const auto& [row, example] : failures_shown(report)) {
    failures += painted("FAIL " + title_of(*row, *example), Status::fail, colour) + "\n";
    failures += (report.many_programs ? describe_briefly(*example)
                                      : describe_counterexample(report, *row, *example)) +
                "\n";
  }
  // What matters most comes last, where a terminal still shows it.
  std::string text = report.many_programs ? failures + table : table + failures;
  for (const std::string& line : summary_of(report)) text += line + "\n";
  return text + painted(headline_of(report), status_of(report), colour) + "\n";
}

}  // namespace stepcheck
