#include "exhaustive/language/build.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "exhaustive/language/command.hpp"
#include "exhaustive/language/modules.hpp"
#include "exhaustive/subject/replay_line.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/phrases.hpp"
#include "properties/core/hash.hpp"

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

}  // namespace

Build::Build(SubjectOptions options, std::shared_ptr<const Runners> runners)
    : options_(std::move(options)), runners_(std::move(runners)) {
  const std::optional<std::string>& file = options_.file;
  if (file) source_language_ = source_language_of(*file, options_);
  if (options_.compile_flags && source_language_ == nullptr) {
    throw Refusal("--compile-flags needs a source file");
  }
  files_ = file ? Words{std::filesystem::absolute(*file)} : anchor_command(options_.command);
  const Language* language =
      options_.language ? &language_named(*options_.language) : source_language_;
  if (language == nullptr)
    language = file ? language_of_script(*file) : language_of(options_.command);
  if (language != nullptr) defaults_ = language->defaults;
  const Words modules = modules_of(file ? files_ : options_.command);

  FileWatch sources;
  for (const Words& files : {code_files_of(options_.command, files_), modules}) {
    for (const std::string& path : files) sources.add(path);
  }
  try {
    command_ = build(false);
    // A compiled source is not needed any more, and may be edited in mid-run.
    may_change_ = contains(command_, files_.front()) || source_language_ == nullptr;
    if (may_change_) code_ = sources;
    code_.add(command_.front());
    revision_ = revision_of(options_, command_);
    fingerprint_ = hash_files(0, modules);
    sources.demand_unchanged();
  } catch (const Refusal&) {
    throw;
  } catch (const std::exception&) {
    // The first case tells of it, so that there is a report.
    error_ = std::current_exception();
    revision_ = revision_of(options_, {});
  }
}

const Words& Build::command() const {
  if (error_) std::rethrow_exception(error_);
  return command_;
}

Words Build::build(bool keeps_source_path) const {
  const ProcessRunner& runner = runners_->at(0);
  if (const Language* language = source_language_) {
    return build_source(*language,
                        {runner, files_.front(), find_tool(language->tools, language->name),
                         split_flags(options_.compile_flags.value_or("")), runners_->new_folder(),
                         options_.memory_limit.value_or(Limits{}.memory_bytes), keeps_source_path});
  }
  Words command = files_;
  if (!options_.file && contains({"python", "python3"}, options_.command.front())) {
    command.front() = real_python(command.front(), runner);
  }
  return command;
}

// The release 50a4304 left the source's folder in what it built.
std::uint64_t Build::earlier_revision() const {
  if (may_change_ || error_) return revision_;
  try {
    if (!earlier_revision_) earlier_revision_ = revision_of(options_, build(true));
  } catch (const CompileError&) {
    earlier_revision_ = revision_;
  }
  return *earlier_revision_;
}

Names Build::hints(const std::string& /*input*/, const Trial& /*trial*/) const { return {}; }

}  // namespace stepcheck
