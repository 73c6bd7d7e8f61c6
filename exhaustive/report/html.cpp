#include "exhaustive/report/formats.hpp"

#include <fmt/core.h>

#include "exhaustive/report/style_text.hpp"
#include "exhaustive/report/svg.hpp"
#include "exhaustive/report/wording.hpp"
#include "exhaustive/report/xml.hpp"

namespace stepcheck {
namespace {

void add_table(pugi::xml_node body, const Report& report) {
  const Table table = table_of(report);
  const auto element = add_element(body, "table");
  const auto titles = add_element(add_element(element, "thead"), "tr");
  for (const auto& [title, numeric] : table.columns) {
    add_element(titles, "th", {{"class", numeric ? "numeric" : ""}}, title);
  }
  const auto rows = add_element(element, "tbody");
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    const auto cells = add_element(rows, "tr");
    for (std::size_t at = 0; at < table.columns.size(); ++at) {
      const auto& [title, numeric] = table.columns[at];
      std::string style = numeric ? "numeric" : "";
      if (at + 1 == table.columns.size()) style = name_of(status_of(report, report.rows[row]));
      add_element(cells, "td", {{"class", style}, {"data-title", title}}, table.rows[row][at]);
    }
  }
}

void add_block(pugi::xml_node parent, const char* label, const std::string& text,
               const char* style = "") {
  if (text.empty()) return;
  add_element(parent, "p", {}, label);
  add_element(parent, "pre", {{"class", style}}, text);
}

void add_counterexample(pugi::xml_node body, const Report& report, const Row& row,
                        const Counterexample& example) {
  add_element(body, "h3", {{"class", "fail"}}, title_of(row, example));
  const auto section = add_element(body, "section", {{"class", "example"}});
  const auto words = add_element(section, "div");
  const auto facts = add_element(words, "dl");
  for (const auto& [label, fact] : facts_of(report, row, example)) {
    add_element(facts, "dt", {}, label);
    add_element(facts, "dd", {}, fact);
  }
  add_block(words, "Replay it:", example.replay, "replay");
  add_block(words, "Last moves:", joined(example.last_moves, "\n"));
  if (example.last_moves.empty()) add_block(words, "Output:", example.output_start);
  add_block(words, "Standard error:", example.errors_end);
  if (example.figure) draw_figure(section, *example.figure);
}

void add_body(pugi::xml_node body, const Report& report) {
  const auto header = add_element(body, "header");
  add_element(header, "p", {},
              fmt::format("stepcheck {}, version {} ({})", name_of(report.command), report.version,
                          report.commit));
  add_element(header, "h1", {{"class", std::string{name_of(status_of(report))}}},
              headline_of(report));
  const auto summary = add_element(header, "ul");
  for (const std::string& line : summary_of(report)) add_element(summary, "li", {}, line);

  add_element(body, "h2", {}, "What was covered");
  add_table(body, report);

  bool any_failure = false;
  for (const Row& row : report.rows) {
    for (const Counterexample& example : row.counterexamples) {
      if (!std::exchange(any_failure, true)) add_element(body, "h2", {}, "Counterexamples");
      add_counterexample(body, report, row, example);
    }
  }

  add_element(body, "h2", {}, "Steps taken");
  const auto pictures = add_element(body, "div", {{"class", "pictures"}});
  for (const Row& row : report.rows) {
    if (row.grid && !row.tally.heat.empty()) {
      draw_heat_map(pictures, row, *row.grid);
    } else if (row.tally.cases > 0) {
      draw_histogram(pictures, row);
    }
  }
}

}  // namespace

std::string render_html(const Report& report) {
  pugi::xml_document body;
  add_body(add_element(body.root(), "body"), report);
  return fmt::format(
      "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "<meta http-equiv=\"Content-Security-Policy\" "
      "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
      "<title>stepcheck: {}</title>\n<style>\n{}</style>\n</head>\n{}</html>\n",
      name_of(status_of(report)), style_text,
      serialize(body, pugi::format_indent | pugi::format_no_empty_element_tags));
}

}  // namespace stepcheck
