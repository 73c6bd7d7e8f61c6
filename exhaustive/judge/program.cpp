// A user's program as a subject, with a fresh process for each case.
#include "exhaustive/judge/program.hpp"

#include <fmt/format.h>

#include <deque>
#include <filesystem>

#include "exhaustive/judge/command.hpp"
#include "exhaustive/judge/diagnosis.hpp"
#include "exhaustive/judge/file_watch.hpp"
#include "exhaustive/judge/language.hpp"
#include "exhaustive/judge/modules.hpp"
#include "exhaustive/subject/replay_line.hpp"
#include "exhaustive/subject/subject.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/phrases.hpp"
#include "exhaustive/system/scratch_folder.hpp"
#include "properties/core/hash.hpp"
#include "properties/core/printable.hpp"

namespace stepcheck {
namespace {

// Null for an executable.
const Language* source_language_of(const std::string& file, const SubjectOptions& options) {
  if (file == "-" || is_special_file(file)) {
    throw Refusal("cannot read " + file + ": a program must be a regular file");
  }
  read_file(file, 0);
  if (options.language) return &language_named(*options.language);
  const Language* language = language_by_ending(file);
  if (language == nullptr && access(file.c_str(), X_OK) != 0) {
    throw Refusal(fmt::format("{} is not executable, and its ending is none of {}; try --language",
                              file, joined(known_endings())));
  }
  return language;
}

std::uint64_t hash_files(std::uint64_t hash, const Words& files) {
  for (const std::string& file : files) {
    if (!is_file(file) || access(file.c_str(), R_OK) != 0) continue;
    hash = hash_words(hash, hash_file(file));
  }
  return hash;
}

// Of the options, the source and what is run. Stored checkpoints and shards depend on this recipe.
std::uint64_t revision_of(const SubjectOptions& options, Words command) {
  command.push_back(options.file.value_or(""));
  return hash_files(hash_bytes(joined(words_for(options), "\n") + joined(options.command, "\n")),
                    command);
}

class Program final : public Subject {
 public:
  Program(const Problem& problem, const SubjectOptions& options, int threads);

  [[nodiscard]] Trial attempt(const std::string& input, const Turn& turn) const override;
  [[nodiscard]] std::uint64_t earlier_revision() const override;

 private:
  [[nodiscard]] Words build(bool keeps_source_path) const;
  [[nodiscard]] Run run(const std::string& input, const Turn& turn) const;

  // Null for an executable or a command.
  const Language* source_language_ = nullptr;
  ScratchFolder folder_;
  std::deque<ProcessRunner> runners_;
  std::exception_ptr build_error_;
  FileWatch code_;
  mutable std::optional<std::uint64_t> earlier_revision_;
  std::shared_ptr<std::atomic<bool>> has_run_ = shared_with_forks<std::atomic<bool>>();
};

Program::Program(const Problem& problem, const SubjectOptions& options, int threads)
    : Subject(problem) {
  if (options.file) source_language_ = source_language_of(*options.file, options);
  if (options.compile_flags && source_language_ == nullptr) {
    throw Refusal("--compile-flags needs a source file");
  }
  const Words words = options.file ? Words{std::filesystem::absolute(*options.file)}
                                   : anchor_command(options.command);
  const Language* language =
      options.language ? &language_named(*options.language) : source_language_;
  if (language == nullptr) {
    language = options.file ? language_of_script(*options.file) : language_of(options.command);
  }
  const LanguageDefaults defaults = language != nullptr ? language->defaults : LanguageDefaults{};
  const Words modules = modules_of(options.file ? words : options.command);
  traits_ = {.info = {.name = printable(options.file.value_or(joined(options.command, " "))),
                      .bound = problem.description().limit.steps},
             .options = options,
             .time_limit = options.time_limit.value_or(defaults.time_limit),
             .cases_per_second = defaults.cases_per_second,
             .files = words};
  if (!options.file) find_modules_here();
  for (int number = 0; number < threads; ++number) {
    runners_.emplace_back(fmt::format("{}/case-{}", folder_.path(), number));
  }
  FileWatch sources;
  for (const Words& files : {code_files_of(options.command, words), modules}) {
    for (const std::string& file : files) sources.add(file);
  }
  try {
    const Words command = build(false);
    // A compiled source is not needed any more, and may be edited in mid-run.
    traits_.may_change = contains(command, words.front()) || source_language_ == nullptr;
    if (traits_.may_change) code_ = sources;
    code_.add(command.front());
    traits_.info.revision = revision_of(options, command);
    traits_.fingerprint = hash_files(0, modules);
    sources.demand_unchanged();
    traits_.command = command;
  } catch (const Refusal&) {
    throw;
  } catch (const std::exception&) {
    // The first case tells of it, so that there is a report.
    build_error_ = std::current_exception();
    traits_.info.revision = revision_of(options, {});
    traits_.runnable = false;
  }
}

Words Program::build(bool keeps_source_path) const {
  const SubjectOptions& options = traits_.options;
  if (const Language* language = source_language_) {
    return build_source(
        *language,
        {runners_.front(), traits_.files.front(), find_tool(language->tools, language->name),
         split_flags(options.compile_flags.value_or("")),
         folder_.path() + (keeps_source_path ? "/again" : "/built"),
         options.memory_limit.value_or(Limits{}.memory_bytes), keeps_source_path});
  }
  Words command = traits_.files;
  if (!options.file && contains({"python", "python3"}, options.command.front())) {
    command.front() = real_python(command.front(), runners_.front());
  }
  return command;
}

// The release 50a4304 left the source's folder in what it built.
std::uint64_t Program::earlier_revision() const {
  if (traits_.may_change || !traits_.runnable) return traits_.info.revision;
  try {
    if (!earlier_revision_) earlier_revision_ = revision_of(traits_.options, build(true));
  } catch (const CompileError&) {
    earlier_revision_ = traits_.info.revision;
  }
  return *earlier_revision_;
}

Run Program::run(const std::string& input, const Turn& turn) const {
  const Limits limits{turn.time_limit.value_or(traits_.time_limit),
                      traits_.options.memory_limit.value_or(Limits{}.memory_bytes)};
  Run run = runners_.at(turn.worker.value_or(0)).run(traits_.command, limits, input);
  *has_run_ = true;
  code_.demand_unchanged();
  demand_fair_run(traits_.command, run);
  return run;
}

Trial Program::attempt(const std::string& input, const Turn& turn) const {
  try {
    if (build_error_) std::rethrow_exception(build_error_);
  } catch (const CompileError& error) {
    Trial trial = failed_trial(Kind::compile_error, "the program does not compile");
    trial.errors = error.what();
    return trial;
  }
  // Until one run has ended, the program's files may still have to come from a slow disk.
  const bool is_first_start = !*has_run_;
  Run result = run(input, turn);
  const bool retried =
      is_first_start && (result.stop == Stop::cpu_time || result.stop == Stop::sleeping);
  if (retried) result = run(input, turn);
  if (ended_as_if_told_to(result)) demand_own_doing(result, run(input, turn));
  Trial trial = diagnose(problem(), input, std::move(result), traits_.options.layout);
  trial.retried = retried && trial.verdict.kind != Kind::time_limit;
  return trial;
}

}  // namespace

std::shared_ptr<const Subject> make_subject(const Problem& problem, const SubjectOptions& options,
                                            int threads) {
  if (options.solver && (options.file || !options.command.empty())) {
    throw Refusal("name one solver: --solver NAME, a program's file, or a command after --");
  }
  if (options.solver) return built_in_subject(problem, options);
  if (options.file.has_value() != options.command.empty()) {
    throw Refusal(options.file ? "give a program's file or a command after --, not both"
                               : "nothing to run: give a program's file, or a command after --");
  }
  return std::make_shared<Program>(problem, options, threads);
}

}  // namespace stepcheck
