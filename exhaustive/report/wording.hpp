// What every format says of a report, worded once.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "exhaustive/report/report.hpp"
#include "exhaustive/system/phrases.hpp"

namespace stepcheck {

std::string title_of(const RowJob& job);

// Older reports do not mark it.
bool is_search(const Report& report, const Row& row);
// Of its worst case. It may be no_limit.
std::uint64_t worst_limit(const Row& row);
// No case says anything then, nor does the seed.
bool is_only_a_compile_error(const Report& report);
std::string coverage_of(const Report& report, const Row& row);

// The verdict, and what was covered, in a sentence or two.
std::string headline_of(const Report& report);
// Faults, notes, canaries, the seed and the time: a line each.
std::vector<std::string> summary_of(const Report& report);

std::string title_of(const Row& row, const Counterexample& example);
// Those that a terminal or a job summary shows: all, or the smallest of each of many programs.
std::vector<std::pair<const Row*, const Counterexample*>> failures_shown(const Report& report);
// Labelled lines, without the replay line.
std::vector<std::pair<std::string, std::string>> facts_of(const Report& report, const Row& row,
                                                          const Counterexample& example);

}  // namespace stepcheck
