// What the clocks tell a rewound program.
#pragma once

#include "exhaustive/program/rewind/loader/calls.hpp"

namespace stepcheck::loader {

// As clock_gettime. Its CPU time leaves out the earlier cases'.
Word read_clock(const Arguments& arguments, const Process& process);

// As time(), as if every case began in one second and waited for nothing. That is no other seed
// than a quick cold run would get, and it lets a table that is filled after `srand(time(0))` be
// saved.
Word tell_shared_time(const Arguments& arguments, const Process& process);
bool shares_a_time();
// Whether a new loader would tell another.
bool is_shared_time_past();

}  // namespace stepcheck::loader
