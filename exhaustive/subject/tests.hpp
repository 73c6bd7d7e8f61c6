// The user's own input files, as the domain `tests`.
#pragma once

#include "exhaustive/system/names.hpp"
#include "properties/core/problem.hpp"

namespace stepcheck {

// The *.in files in it and below it.
Names input_files_in(const std::string& folder);

// A path is a file, or a folder of *.in. A folder with none is a Refusal.
Names test_files_of(const Names& paths);

// The problem's domains, after `tests` if it has test files or `paths` names any. A file that holds
// no legal input is a Refusal.
std::vector<Domain> domains_with_tests(const Problem& problem, const Names& paths = {});

// "-" is standard input. An illegal one is a Refusal that names the file.
std::string read_input_file(const Problem& problem, const std::string& path);

}  // namespace stepcheck
