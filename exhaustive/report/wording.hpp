// What every format says of a report, worded once.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "exhaustive/report/report.hpp"
#include "exhaustive/system/phrases.hpp"

namespace stepcheck {

std::string title_of(const RowJob& job);

// The table of results. Its last column is the verdict.
struct Table {
  struct Column {
    std::string title;
    bool numeric = false;
  };
  std::vector<Column> columns;
  std::vector<std::vector<std::string>> rows;
};
Table table_of(const Report& report);
std::string coverage_of(const Report& report, const Row& row);

// The verdict, and what was covered, in a sentence or two.
std::string headline_of(const Report& report);
// Faults, notes, canaries, the seed and the time: a line each.
std::vector<std::string> summary_of(const Report& report);

std::string title_of(const Row& row, const Counterexample& example);
// Labelled lines, without the replay line.
std::vector<std::pair<std::string, std::string>> facts_of(const Report& report, const Row& row,
                                                          const Counterexample& example);

}  // namespace stepcheck
