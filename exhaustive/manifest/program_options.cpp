// What a manifest says of one program.
#include <filesystem>

#include "exhaustive/manifest/manifest.hpp"
#include "exhaustive/program/language/sources.hpp"

namespace stepcheck {
namespace {

// As --compile-flags takes them.
std::optional<std::string> as_one_option(Words flags) {
  for (std::string& flag : flags) {
    const char quote = flag.find('\'') == std::string::npos ? '\'' : '"';
    if (flag.find_first_of(" \t'\"") != std::string::npos) flag.insert(0, 1, quote) += quote;
  }
  return flags.empty() ? std::nullopt : std::optional{joined(flags, " ")};
}

// Null if there is no telling, which whoever builds it will explain.
const Language* language_of_program(const Program& program) {
  try {
    return sources_of(program).language;
  } catch (const Refusal&) {
    return nullptr;
  }
}

}  // namespace

ProgramOptions Manifest::options_for(const std::string& program, bool is_solution) const {
  ProgramOptions options{
      .include_folders = include, .of_a_folder = true, .may_use_any_linker = path.empty()};
  for (const Names* list : {&accepted, &wrong, &slow, &others})
    options.is_listed = options.is_listed || contains(*list, program);
  Words flags;
  for (const ProgramTable& settings : programs) {
    const auto is_it = [&](const std::string& other) {
      std::error_code ignored;
      return std::filesystem::equivalent(program, other, ignored);
    };
    if (std::ranges::none_of(settings.paths, is_it)) continue;
    if (settings.language) options.language = settings.language;
    if (settings.entry_point) options.entry_point = settings.entry_point;
    flags = concatenated({flags, settings.compile_flags});
  }
  if (is_solution) {
    options.time_limit = time_limit;
    options.memory_limit = memory_limit;
    options.output_limit = output_limit;
    options.extra_sources = extra_sources;
  }
  if (const Language* language = language_of_program({Source{program}, options});
      is_c_or_cpp(language)) {
    flags = concatenated({compile_flags, flags});
    // A build would take both grader.c and grader.cpp.
    std::erase_if(options.extra_sources, [&](const std::string& source) {
      return language_by_ending(source) != language;
    });
  }
  options.compile_flags = as_one_option(flags);
  return options;
}

Names Manifest::named_files() const {
  Names paths = concatenated({validators, checkers, accepted, wrong, slow, others, extra_sources});
  if (!path.empty()) paths.push_back(path);
  for (const auto& program : {generator, interactor, reference}) {
    if (program) paths.push_back(*program);
  }
  for (const TestFile& test : tests) {
    paths.push_back(test.input);
    if (test.answer) paths.push_back(*test.answer);
  }
  return paths;
}

}  // namespace stepcheck
