#pragma once

#include "exhaustive/sweep/task.hpp"

namespace stepcheck {

// Turns the indexes of rows that have run into inputs, replay lines and counterexamples, and scores
// a subject that has failed.
void add_details(const Part& part, Report& report);

// Moves what the row's tally says of the vector path to the report.
void report_vector_check(const Task& task, Row& row, Report& report);

}  // namespace stepcheck
