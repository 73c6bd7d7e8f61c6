#include "exhaustive/sweep/programs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <set>
#include <utility>

#include "exhaustive/judge/program.hpp"
#include "exhaustive/language/build.hpp"
#include "exhaustive/sweep/progress.hpp"
#include "exhaustive/system/files.hpp"
#include "properties/core/printable.hpp"

namespace stepcheck {
namespace {

class Unavailable final : public Subject {
 public:
  Unavailable(const Problem& problem, const SubjectOptions& options, std::string why)
      : Subject(problem), why_(std::move(why)) {
    traits_ = {.info = {.name = printable(options.file.value_or("")),
                        .bound = problem.description().limit.steps},
               .options = options,
               .time_limit = 1,
               .cases_per_second = LanguageDefaults{}.cases_per_second,
               .runnable = false,
               .files = {options.file.value_or("")}};
  }

  [[nodiscard]] Trial attempt(const std::string& /*input*/, const Turn& /*turn*/) const override {
    throw Refusal(why_);
  }

 private:
  std::string why_;
};

bool is_in_c_or_cpp(const SubjectOptions& options) {
  if (!options.file) return false;
  const Language* language =
      options.language ? &language_named(*options.language) : language_by_ending(*options.file);
  return language == nullptr ? is_folder(*options.file) : is_c_or_cpp(language);
}

}  // namespace

Names find_programs(const Names& paths) {
  Names programs;
  std::set<std::filesystem::path> seen;
  for (const std::string& path : paths) {
    if (!path_exists(path)) throw Refusal("cannot read " + path + ": No such file or directory");
    const Names found = is_folder(path) ? files_in(path, is_source) : Names{path};
    if (found.empty()) {
      throw Refusal(fmt::format("the folder {} holds no program: no file in it ends in any of {}",
                                path, joined(known_endings())));
    }
    for (const std::string& file : found) {
      if (seen.insert(std::filesystem::absolute(file).lexically_normal()).second)
        programs.push_back(file);
    }
  }
  if (programs.size() > programs_max) {
    throw Refusal(fmt::format("that is {}, and one run takes at most {}",
                              count_of(programs.size(), "program"), grouped(programs_max)));
  }
  return programs;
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

std::vector<std::shared_ptr<const Subject>> make_programs(const Problem& problem,
                                                          const Names& files,
                                                          const SubjectOptions& options,
                                                          int threads) {
  if (options.language) language_named(*options.language);
  const auto is_native = [&](const std::string& file) {
    return is_in_c_or_cpp({.file = file, .language = options.language});
  };
  const bool has_native = std::ranges::any_of(files, is_native);
  if (options.sanitize && !has_native) throw Refusal("--sanitize needs a C or C++ source");
  std::vector<SubjectOptions> all;
  for (const std::string& file : files) {
    SubjectOptions own = options;
    own.file = file;
    // Among several languages, these are meant for C and C++.
    if (has_native && !is_native(file)) {
      own.sanitize = false;
      own.compile_flags.reset();
    }
    all.push_back(options_in(problem, own));
  }
  warm_cache(all, threads);
  std::vector<std::shared_ptr<const Subject>> programs;
  Progress progress{
      .title = "building", .total = files.size(), .deadline = HUGE_VAL, .noun = "program"};
  for (const SubjectOptions& own : all) {
    try {
      programs.push_back(make_subject(problem, own, threads));
    } catch (const Refusal& refusal) {
      programs.push_back(std::make_shared<Unavailable>(problem, own, refusal.what()));
    }
    progress.update(programs.size(), 0);
  }
  return programs;
}

}  // namespace stepcheck
