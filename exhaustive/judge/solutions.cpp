#include "exhaustive/judge/solutions.hpp"

#include "exhaustive/language/language.hpp"
#include "exhaustive/system/files.hpp"

namespace stepcheck {

Names right_solutions(const Problem& problem) {
  const ProgramSettings& settings = problem.description().programs;
  if (!settings.accepted.empty()) return settings.accepted;
  if (settings.reference) return {*settings.reference};
  throw Refusal(problem.description().location.value_or("") +
                " lists no solution under `accepted`; judge takes any program");
}

std::string solution_named(const Problem& problem, const std::string& name) {
  const ProgramSettings& settings = problem.description().programs;
  Names solutions = settings.accepted;
  solutions.insert(solutions.end(), settings.wrong.begin(), settings.wrong.end());
  if (settings.reference) solutions.push_back(*settings.reference);
  for (const std::string& path : solutions) {
    if (path.ends_with("/" + name) && !contains(solutions, name)) return path;
  }
  return named(solutions, "solver", name, std::identity{});
}

SubjectOptions options_in(const Problem& problem, SubjectOptions options) {
  if (!problem.description().location) return options;
  const ProgramSettings& settings = problem.description().programs;
  if (options.solver && !options.file && options.command.empty()) {
    options.file = solution_named(problem, *options.solver);
    options.solver.reset();
  }
  options.of_a_folder = true;
  options.include_folders = settings.include_folders;
  if (!options.time_limit) options.time_limit = settings.time_limit;
  if (!options.memory_limit) options.memory_limit = settings.memory_limit;
  if (!options.compile_flags && is_in_c_or_cpp(options))
    options.compile_flags = settings.compile_flags;
  return options;
}

bool is_in_c_or_cpp(const SubjectOptions& options) {
  if (!options.file) return false;
  const Language* language =
      options.language ? &language_named(*options.language) : language_by_ending(*options.file);
  return language == nullptr ? is_folder(*options.file) : is_c_or_cpp(language);
}

}  // namespace stepcheck
