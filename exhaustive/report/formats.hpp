// A report in each format but JSON.
#pragma once

#include <string>

#include "exhaustive/report/report.hpp"

namespace stepcheck {

// One page that needs no other file.
std::string render_html(const Report& report);
// A test case for each solver and domain, as GitLab and Jenkins read it.
std::string render_junit(const Report& report);
// Fit for a GitHub job summary.
std::string render_markdown(const Report& report);

// A row for each program or solver, safe to open in a spreadsheet.
std::string render_csv(const Report& report);
// For a terminal of that width, or a log.
std::string render_text(const Report& report, bool colour, std::size_t width);

// A counterexample's facts, last moves, board and replay line, as plain lines.
std::string describe_counterexample(const Report& report, const Row& row,
                                    const Counterexample& example);

// Empty for a figure without a grid.
std::string draw_board(const Figure& figure);

// A program's own text, marked off so that no line of it can pass for one of ours or for a command
// to a CI runner. Empty if the text is.
std::string quote_block(std::string_view label, std::string_view text);

}  // namespace stepcheck
