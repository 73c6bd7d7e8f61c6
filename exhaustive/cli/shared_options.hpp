// Options that several commands take, each declared beside the function that reads it.
#pragma once

#include <initializer_list>

#include "exhaustive/cli/command.hpp"
#include "exhaustive/judge/program.hpp"
#include "exhaustive/report/publish.hpp"
#include "exhaustive/subject/built_in.hpp"

namespace stepcheck {

Options combined(std::initializer_list<Options> groups);

Option seed_option();
// `stored` is what "random" means when a run is resumed.
std::uint64_t seed_of(const Arguments& arguments, std::optional<std::uint64_t> stored = {});

Option threads_option();
int threads_of(const Arguments& arguments);

Option strict_option();
Layout layout_of(const Arguments& arguments);

Options report_flags();
Option save_failures_option();
// Checked to be writable, and to be none of `files_in_use`.
Destinations destinations_of(const Arguments& arguments,
                             const std::vector<std::string>& files_in_use);

Option solver_option();
const SolverEntry& solver_of(const Problem& problem, const Arguments& arguments);

Option scalar_option();
BuiltInOptions built_in_options_of(const Arguments& arguments);

Options program_flags();
// The program is the second positional, or the command.
ProgramOptions program_options_of(const Arguments& arguments);

}  // namespace stepcheck
