#pragma once

#include "exhaustive/sweep/task.hpp"

namespace stepcheck {

// Turns the indexes of a row that has run into inputs, replay lines and counterexamples. `since` is
// when the run began to do so.
void add_details(const Task& task, Row& row, double since, Names& notes);

// Moves what the row's tally says of the vector path to the report.
void report_vector_check(const Task& task, Row& row, Report& report);

}  // namespace stepcheck
