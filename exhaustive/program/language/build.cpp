#include "exhaustive/program/language/build.hpp"

#include <filesystem>

#include "exhaustive/program/language/build_cache.hpp"
#include "exhaustive/program/language/command.hpp"
#include "exhaustive/program/language/compiler.hpp"
#include "exhaustive/program/language/hints.hpp"
#include "exhaustive/program/language/modules.hpp"
#include "exhaustive/program/language/python.hpp"
#include "exhaustive/program/language/sanitizers.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/phrases.hpp"
#include "exhaustive/system/signals.hpp"
#include "exhaustive/system/strings.hpp"
#include "exhaustive/system/supervisor.hpp"
#include "properties/core/hash.hpp"

namespace stepcheck {
namespace {

namespace fs = std::filesystem;

// Gives the copies, which lie in `target` as the files do in their program's folder.
Words copied(const Words& files, const std::optional<std::string>& folder, const fs::path& target) {
  Words copies;
  for (const fs::path file : files) {
    const bool is_inside = folder && file.native().starts_with(*folder + "/");
    const fs::path copy = target / (is_inside ? file.lexically_relative(*folder) : file.filename());
    fs::create_directories(copy.parent_path());
    if (!path_exists(copy)) fs::copy_file(file, copy);
    copies.push_back(copy);
  }
  return copies;
}

BuildJob job_for(const ProgramOptions& options, const Sources& sources, const Runners& runners) {
  const Language& language = *sources.language;
  const ProcessRunner& runner = runners.at(current_worker());
  BuildJob job{.runner = &runner,
               .sources = sources.files,
               .program_folder = sources.folder,
               .entry_class = sources.entry_class,
               .tool = is_python(&language) ? find_python(language.tools, language.name, runner)
                                            : find_tool(language.tools, language.name),
               .flags = split_flags(options.compile_flags.value_or("")),
               .folder = runners.new_folder(),
               .memory_bytes_max = options.memory_limit.value_or(Limits{}.memory_bytes),
               .sanitize = options.sanitize,
               .of_a_folder = options.of_a_folder,
               .traced = options.traced,
               .links_with_gold = options.may_use_any_linker && find_on_path("ld.gold")};
  if (sources.folder) job.include_folders.push_back(*sources.folder);
  for (const std::string& folder : options.include_folders)
    job.include_folders.push_back((fs::absolute(folder) / "").parent_path());
  for (const std::string& extra : options.extra_sources)
    add_once(job.include_folders, fs::absolute(extra).parent_path());
  // These languages look for a module beside the file that names it.
  if (!options.extra_sources.empty() &&
      (is_python(&language) || contains({"javascript", "rust"}, language.name)))
    job.sources = copied(sources.files, sources.folder, runners.new_folder());
  // Only flags or debugging information bring the current folder into a program.
  if (!job.of_a_folder || !job.flags.empty() || job.sanitize)
    job.hidden_folders.push_back(fs::current_path());
  job.hidden_folders = concatenated(
      {job.hidden_folders, job.include_folders, {fs::path{job.source()}.parent_path()}});
  return job;
}

Words started(const Words& typed, Words anchored, const ProcessRunner& runner) {
  if (!typed.empty() && contains({"python", "python3"}, typed.front()))
    anchored.front() = find_python({typed.front()}, "python", runner);
  return anchored;
}

// A case starts in an empty folder, where a program would miss the data that came with it.
Words with_data_files(const Words& command, const Sources& sources, const Runners& runners) {
  const Words files = data_files_of(sources);
  if (files.empty()) return command;
  const std::string folder = runners.new_folder();
  copied(files, sources.folder, folder);
  return concatenated({{"/bin/sh", "-c", R"(cp -R "$0"/. . && exec "$@")", folder}, command});
}

std::vector<std::uint64_t> hashes_of(const Words& files) {
  std::vector<std::uint64_t> hashes;
  for (const std::string& file : files) {
    if (is_file(file) && access(file.c_str(), R_OK) == 0) hashes.push_back(hash_file(file));
  }
  return hashes;
}

std::uint64_t folded(std::uint64_t hash, const std::vector<std::uint64_t>& more) {
  for (const std::uint64_t next : more) hash = hash_words(hash, next);
  return hash;
}

// Stored checkpoints and shards depend on this recipe.
Words files_of_revision(const Sources& sources, Words command) {
  if (const Language* language = sources.language; language != nullptr && language->builds_differ)
    command = {find_tool(language->tools, language->name)};
  return concatenated({command, sources.files});
}

}  // namespace

Build::Build(const Program& program, std::shared_ptr<const Runners> runners)
    : options_(program.options), runners_(std::move(runners)), sources_(sources_of(program)) {
  const auto* const line = std::get_if<CommandLine>(&program.what);
  const Words typed = line != nullptr ? line->words : Words{};
  const bool is_file = line == nullptr;
  if (options_.compile_flags && sources_.language == nullptr) {
    throw Refusal("--compile-flags needs a source file");
  }
  if (options_.sanitize && !is_c_or_cpp(sources_.language)) {
    throw Refusal("--sanitize needs a source file in C or C++");
  }
  files_ = is_file ? sources_.files : anchor_command(typed);
  language_ = options_.language ? &language_named(*options_.language) : sources_.language;
  if (language_ == nullptr)
    language_ = is_file ? language_of_script(files_[0]) : language_of(typed);
  if (language_ != nullptr)
    defaults_ = options_.sanitize ? sanitized_defaults : language_->defaults;
  time_limit_ = options_.time_limit.value_or(defaults_.time_limit);
  const Words modules = modules_of(is_file ? Words{files_.front()} : typed);

  for (const Words& files : {is_file ? files_ : code_files_of(typed, files_), modules}) {
    for (const std::string& path : files) sources_watch_.add(path);
  }
  try {
    command_ =
        sources_.language == nullptr ? started(typed, files_, runners_->at(0)) : build_sources();
    // A compiled source is not needed any more, and may be edited in mid-run.
    may_change_ = contains(command_, files_.front()) || sources_.language == nullptr;
    if (may_change_) code_ = sources_watch_;
    code_.add(command_.front());
    file_hashes_ = hashes_of(files_of_revision(sources_, command_));
    fingerprint_ = folded(0, hashes_of(modules));
    command_ = with_data_files(command_, sources_, *runners_);
    sources_watch_.demand_unchanged();
  } catch (const Refusal&) {
    throw;
  } catch (const std::exception&) {
    // The first case tells of it, so that there is a report.
    error_ = std::current_exception();
    file_hashes_ = hashes_of(files_of_revision(sources_, {}));
  }
}

Words Build::build_sources() {
  job_ = job_for(options_, sources_, *runners_);
  if (is_c_or_cpp(language_) && is_sanitized(job_))
    memory_limit_ = with_sanitizer_overhead(memory_limit_);
  compile_or_fetch(*language_, job_);
  return language_->command(job_);
}

BuildJob Build::another_job() const {
  sources_watch_.demand_unchanged();
  BuildJob job = job_;
  job.folder = runners_->new_folder();
  return job;
}

const Words& Build::command() const {
  if (error_) std::rethrow_exception(error_);
  return command_;
}

std::uint64_t Build::revision(std::string_view typed) const {
  return folded(hash_bytes(typed), file_hashes_);
}

Names Build::hints(const std::string& input, const Trial& trial) const {
  Names hints;
  if (error_ || !is_c_or_cpp(sources_.language)) return hints;
  try {
    hints = warning_hints(job_);
    if (is_sanitized(job_) || trial.verdict.kind != Kind::runtime_error) return hints;
    // If this fails, there is no program, and no later run of it gives a hint.
    if (!sanitized_) {
      sanitized_.emplace(another_job()).sanitize = true;
      compile_or_fetch(*language_, *sanitized_);
    }
    return concatenated({hints, sanitizer_hints(*sanitized_, input, time_limit_)});
  } catch (const std::exception&) {
    return hints;
  }
}

void fill_build_cache(const std::vector<Program>& programs, int threads) {
  if (programs.size() < 2 || !build_cache_folder()) return;
  const auto runners = Runners::for_threads(threads);
  std::atomic<std::size_t> next = 0;
  const auto work = [&](const WorkerSlot&) {
    for (std::size_t at = next++; at < programs.size(); at = next++) {
      try {
        const Sources sources = sources_of(programs[at]);
        if (sources.language == nullptr || sources.language->inputs == nullptr) continue;
        const BuildJob job = job_for(programs[at].options, sources, *runners);
        if (is_cached(*sources.language, job)) compile_or_fetch(*sources.language, job);
        remove_folder(job.folder);
      } catch (const std::runtime_error&) {
        throw_if_interrupted();
      }
    }
  };
  supervise({.threads = threads, .work = work, .receive = [](std::string_view) {}});
}

}  // namespace stepcheck
