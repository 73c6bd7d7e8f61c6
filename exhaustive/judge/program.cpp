#include "exhaustive/judge/program.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <filesystem>
#include <sstream>

#include "exhaustive/judge/builders.hpp"
#include "exhaustive/judge/command_words.hpp"
#include "exhaustive/judge/program_subject.hpp"
#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/phrases.hpp"
#include "properties/core/hash.hpp"
#include "properties/core/printable.hpp"

namespace stepcheck {
namespace {

namespace fs = std::filesystem;

void demand_readable_file(const std::string& path) {
  if (path == "-" || is_special_file(path)) {
    throw Refusal("cannot read " + path + ": a program must be a regular file");
  }
  read_file(path, 0);
}

// Null for an executable.
const Language* source_language_of(const ProgramOptions& options) {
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

const Language* language_of_command(const Words& command) {
  if (const Language* language = language_run_by(command.front())) return language;
  for (const std::string& word : command) {
    if (const Language* language = language_by_ending(word)) return language;
  }
  return nullptr;
}

// Of an executable or a command too. Null if there is no telling.
const Language* language_of(const LocatedProgram& located) {
  const ProgramOptions& options = located.options;
  if (options.language) return &language_named(*options.language);
  if (located.source_language != nullptr) return located.source_language;
  return options.command.empty() ? language_of_script(options.file)
                                 : language_of_command(options.command);
}

Built build(const LocatedProgram& located, const std::string& folder, std::uint64_t memory_bytes) {
  const ProgramOptions& options = located.options;
  if (const Language* language = located.source_language) {
    return language->build({located.words.front(), find_tool(language->tools, language->name),
                            split_flags(options.compile_flags.value_or("")), folder, memory_bytes});
  }
  if (options.compile_flags) throw Refusal("--compile-flags needs a source file");
  Words command = located.words;
  const std::string first_word = options.command.empty() ? "" : options.command.front();
  if (first_word == "python3" || first_word == "python") {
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
    if (!is_file(file) || access(file.c_str(), R_OK) != 0) continue;
    revision = hash_words(revision, hash_bytes(read_file(file, bytes_max)));
  }
  return revision;
}

}  // namespace

LocatedProgram locate_program(const ProgramOptions& options) {
  LocatedProgram located{.options = options};
  if (options.command.empty()) {
    demand_readable_file(options.file);
    located.source_language = source_language_of(options);
    located.words = {fs::absolute(options.file)};
  } else {
    located.words = anchor_command(options.command);
  }
  if (const Language* language = language_of(located)) located.pace = language->pace;
  return located;
}

Program prepare_program(const Problem& problem, const LocatedProgram& located, int threads) {
  const ProgramOptions& options = located.options;
  ProgramSetup setup{.folder = std::make_unique<ScratchFolder>(),
                     .limits = {options.time_limit.value_or(located.pace.time_limit),
                                options.memory_limit.value_or(1'024 * mebibyte), options.layout},
                     .time_limit_given = options.time_limit.has_value(),
                     .is_command = !options.command.empty(),
                     .threads = threads};
  try {
    setup.built = build(located, setup.folder->path(), setup.limits.memory_bytes);
  } catch (const Interrupted&) {
    setup.built = {};  // No case will run, but the caller still owes a report.
  }
  const std::optional<Words> command = setup.built.command;
  SubjectTraits traits{
      .info = {.name =
                   printable(options.command.empty() ? options.file : joined(options.command, " ")),
               .revision = revision_of(options, command.value_or(Words{})),
               .bound = problem.description().limit.steps},
      .slow = true,
      .replay_words = replay_words_of(options),
      .replay_command = options.command};
  return {program_subject(problem, std::move(traits), std::move(setup)), command};
}

}  // namespace stepcheck
