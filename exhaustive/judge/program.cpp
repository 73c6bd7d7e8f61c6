#include "exhaustive/judge/program.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <filesystem>
#include <sstream>

#include "exhaustive/judge/builders.hpp"
#include "exhaustive/judge/command_words.hpp"
#include "exhaustive/judge/program_subject.hpp"
#include "exhaustive/report/phrases.hpp"
#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/files.hpp"
#include "properties/core/hash.hpp"
#include "properties/core/printable.hpp"

namespace stepcheck {
namespace {

namespace fs = std::filesystem;

// The language that the file is source of. Null for an executable or a command.
const Language* source_language(const ProgramOptions& options) {
  if (!options.command.empty()) return nullptr;
  if (options.file == "-" || is_special_file(options.file)) {
    throw Refusal("cannot read " + options.file + ": a program must be a regular file");
  }
  read_file(options.file, 0);
  if (options.language) return &language_named(*options.language);
  const Language* language = language_by_ending(options.file);
  if (language == nullptr && access(options.file.c_str(), X_OK) != 0) {
    throw Refusal(fmt::format("{} is not executable, and its ending is none of {}; try --language",
                              options.file, joined(known_endings())));
  }
  return language;
}

const Language* language_of_script(const std::string& file) {
  const std::string start = read_file(file, 200);
  if (!start.starts_with("#!")) return nullptr;
  std::istringstream line{start.substr(2, start.find('\n') - 2)};
  for (std::string word; line >> word;) {
    if (const Language* language = language_run_by(word)) return language;
  }
  return nullptr;
}

Built build(const ProgramOptions& options, const std::string& folder, std::uint64_t memory_bytes) {
  if (const Language* language = source_language(options)) {
    return language->build({fs::absolute(options.file), find_tool(language->tools, language->name),
                            split_flags(options.compile_flags.value_or("")), folder, memory_bytes});
  }
  if (options.compile_flags) throw Refusal("--compile-flags needs a source file");
  if (options.command.empty()) return {{fs::absolute(options.file)}};
  Words command = anchor_command(options.command);
  if (options.command.front() == "python3" || options.command.front() == "python") {
    command.front() = real_python(command.front(), folder);
  }
  return {command};
}

Words replay_words_of(const ProgramOptions& options) {
  Words words;
  const auto add = [&](const char* option, const std::string& value) {
    words.insert(words.end(), {option, value});
  };
  if (options.command.empty()) words.push_back(options.file);
  if (options.language) add("--language", *options.language);
  if (options.compile_flags) add("--compile-flags", *options.compile_flags);
  if (options.time_limit) add("--time-limit", fmt::format("{}s", *options.time_limit));
  if (options.memory_limit) {
    add("--memory-limit",
        fmt::format("{}M", static_cast<double>(*options.memory_limit) / mebibyte));
  }
  if (options.layout == Layout::strict) words.emplace_back("--strict");
  return words;
}

// Changes with the options and with the bytes of the source and of what is run, so that a
// checkpoint does not outlive an edit. What a script imports is out of sight.
std::uint64_t revision_of(const ProgramOptions& options, Words files) {
  constexpr std::size_t bytes_max = 256 * mebibyte;
  std::uint64_t revision =
      hash_bytes(joined(replay_words_of(options), "\n") + joined(options.command, "\n"));
  files.push_back(options.file);
  for (const std::string& file : files) {
    std::error_code ignored;
    if (!fs::is_regular_file(file, ignored) || access(file.c_str(), R_OK) != 0) continue;
    revision = hash_words(revision, hash_bytes(read_file(file, bytes_max)));
  }
  return revision;
}

const Language* language_of_command(const Words& command) {
  if (const Language* language = language_run_by(command.front())) return language;
  for (const std::string& word : command) {
    if (const Language* language = language_by_ending(word)) return language;
  }
  return nullptr;
}

}  // namespace

Pace pace_of(const ProgramOptions& options) {
  const Language* language =
      options.language ? &language_named(*options.language) : source_language(options);
  if (language == nullptr) {
    language = options.command.empty() ? language_of_script(options.file)
                                       : language_of_command(options.command);
  }
  return language == nullptr ? Pace{} : language->pace;
}

Program prepare_program(const Problem& problem, const ProgramOptions& options, int threads) {
  ProgramSetup setup{.folder = std::make_unique<ScratchFolder>(),
                     .limits = {options.time_limit.value_or(pace_of(options).time_limit),
                                options.memory_limit.value_or(1'024 * mebibyte), options.layout},
                     .time_limit_given = options.time_limit.has_value(),
                     .is_command = !options.command.empty(),
                     .threads = threads};
  try {
    setup.built = build(options, setup.folder->path(), setup.limits.memory_bytes);
  } catch (const Interrupted&) {
    setup.built = {};  // No case will run, but the caller still owes a report.
  }
  const Words command = setup.built.command;
  SubjectTraits traits{
      .info = {.name =
                   printable(options.command.empty() ? options.file : joined(options.command, " ")),
               .revision = revision_of(options, command),
               .bound = problem.description().limit.steps},
      .slow = true,
      .replay_words = replay_words_of(options),
      .replay_command = options.command};
  return {program_subject(problem, std::move(traits), std::move(setup)), command};
}

}  // namespace stepcheck
