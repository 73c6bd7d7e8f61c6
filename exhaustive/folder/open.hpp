#pragma once

#include <memory>

#include "properties/core/problem.hpp"

namespace stepcheck {

// A built-in name always means the built-in problem, so a folder of that name is `./NAME`.
bool names_a_problem_folder(const std::string& name);

// A built-in problem, or a folder whose programs are built for that many workers. With none, a
// folder can only be described. Call it early, as Runners::for_threads. Throws a Refusal.
std::shared_ptr<const Problem> open_problem(const std::string& name, int threads = 1);

// What a folder's manifest names, and the manifest itself. None for a built-in problem.
std::vector<std::string> files_of_problem(const std::string& name);

}  // namespace stepcheck
