#include "exhaustive/sweep/programs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <set>
#include <utility>

#include "exhaustive/judge/program.hpp"
#include "exhaustive/judge/solutions.hpp"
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
  fill_build_cache(all, threads);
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
