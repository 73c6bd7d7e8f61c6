#include "exhaustive/language/build.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "exhaustive/language/build_cache.hpp"
#include "exhaustive/language/command.hpp"
#include "exhaustive/language/compiler.hpp"
#include "exhaustive/language/modules.hpp"
#include "exhaustive/language/recipes.hpp"
#include "exhaustive/language/sanitizers.hpp"
#include "exhaustive/subject/replay_line.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/phrases.hpp"
#include "exhaustive/system/signals.hpp"
#include "exhaustive/system/strings.hpp"
#include "exhaustive/system/supervisor.hpp"
#include "properties/core/hash.hpp"

namespace stepcheck {
namespace {

namespace fs = std::filesystem;

BuildJob job_for(const SubjectOptions& options, const Sources& sources, const Runners& runners,
                 std::size_t worker = 0) {
  BuildJob job{.runner = &runners.at(worker),
               .sources = sources.files,
               .tool = find_tool(sources.language->tools, sources.language->name),
               .flags = split_flags(options.compile_flags.value_or("")),
               .folder = runners.new_folder(),
               .memory_bytes_max = options.memory_limit.value_or(Limits{}.memory_bytes),
               .sanitize = options.sanitize,
               .cached = options.of_a_folder};
  if (sources.folder) job.include_folders.push_back(*sources.folder);
  for (const std::string& folder : options.include_folders)
    job.include_folders.push_back((fs::absolute(folder) / "").parent_path());
  // Only flags or debugging information bring the current folder into a program.
  if (!job.cached || !job.flags.empty() || job.sanitize)
    job.hidden_folders.push_back(fs::current_path());
  job.hidden_folders = concatenated(
      {job.hidden_folders, job.include_folders, {fs::path{job.source()}.parent_path()}});
  return job;
}

Words built(const Language& language, const BuildJob& job) {
  compile_or_fetch(language, job);
  return language.command(job);
}

Words started(const SubjectOptions& options, Words anchored, const ProcessRunner& runner) {
  if (!options.file && contains({"python", "python3"}, options.command.front()))
    anchored.front() = real_python(anchored.front(), runner);
  return anchored;
}

std::uint64_t hash_files(std::uint64_t hash, const Words& files) {
  for (const std::string& file : files) {
    if (!is_file(file) || access(file.c_str(), R_OK) != 0) continue;
    hash = hash_words(hash, hash_file(file));
  }
  return hash;
}

// Of the options, the source and what is run. Stored checkpoints and shards depend on this recipe.
std::uint64_t revision_of(SubjectOptions options, const Sources& sources, Words command) {
  if (const Language* language = sources.language; language != nullptr && language->builds_differ)
    command = {find_tool(language->tools, language->name)};
  command = concatenated({command, sources.files});
  if (const auto name = options.language;
      name && &language_named(*name) == &language_named(lower_case(*name))) {
    options.language = lower_case(*name);
  }
  return hash_files(hash_bytes(joined(words_for(options), "\n") + joined(options.command, "\n")),
                    command);
}

}  // namespace

Build::Build(SubjectOptions options, std::shared_ptr<const Runners> runners)
    : options_(std::move(options)), runners_(std::move(runners)) {
  const std::optional<std::string>& file = options_.file;
  if (file) sources_ = sources_of(options_);
  if (options_.compile_flags && sources_.language == nullptr) {
    throw Refusal("--compile-flags needs a source file");
  }
  if (options_.sanitize && !is_c_or_cpp(sources_.language)) {
    throw Refusal("--sanitize needs a source file in C or C++");
  }
  files_ = file ? sources_.files : anchor_command(options_.command);
  const Language* language =
      options_.language ? &language_named(*options_.language) : sources_.language;
  if (language == nullptr)
    language = file ? language_of_script(*file) : language_of(options_.command);
  if (language != nullptr) defaults_ = options_.sanitize ? sanitized_defaults : language->defaults;
  const Words modules = modules_of(file ? Words{files_.front()} : options_.command);

  FileWatch sources;
  for (const Words& files : {file ? files_ : code_files_of(options_.command, files_), modules}) {
    for (const std::string& path : files) sources.add(path);
  }
  try {
    command_ =
        sources_.language == nullptr ? started(options_, files_, runners_->at(0)) : build_sources();
    // A compiled source is not needed any more, and may be edited in mid-run.
    may_change_ = contains(command_, files_.front()) || sources_.language == nullptr;
    if (may_change_) code_ = sources;
    code_.add(command_.front());
    revision_ = revision_of(options_, sources_, command_);
    fingerprint_ = hash_files(0, modules);
    sources.demand_unchanged();
  } catch (const Refusal&) {
    throw;
  } catch (const std::exception&) {
    // The first case tells of it, so that there is a report.
    error_ = std::current_exception();
    revision_ = revision_of(options_, sources_, {});
  }
}

Words Build::build_sources() {
  const BuildJob job = job_for(options_, sources_, *runners_);
  if (is_c_or_cpp(sources_.language)) {
    hints_ = std::make_shared<Hints>(*sources_.language, job, *runners_,
                                     options_.time_limit.value_or(defaults_.time_limit));
    if (is_sanitized(job)) memory_limit_ = with_sanitizer_overhead(memory_limit_);
  }
  return built(*sources_.language, job);
}

const Words& Build::command() const {
  if (error_) std::rethrow_exception(error_);
  return command_;
}

// The release 50a4304 had other flags for these, and left the source's folder in what it built.
std::uint64_t Build::earlier_revision() const {
  if (error_ || options_.of_a_folder || options_.sanitize ||
      (!is_c_or_cpp(sources_.language) && sources_.language != &language_named("rust")))
    return revision_;
  if (earlier_revision_) return *earlier_revision_;
  BuildJob job = job_for(options_, sources_, *runners_);
  job.hidden_folders.clear();
  job.as_released = true;
  try {
    earlier_revision_ = revision_of(options_, sources_, built(*sources_.language, job));
  } catch (const CompileError&) {
    earlier_revision_ = revision_;
  }
  return *earlier_revision_;
}

Names Build::hints(const std::string& input, const Trial& trial) const {
  return hints_ ? hints_->find(input, trial) : Names{};
}

void fill_build_cache(const std::vector<SubjectOptions>& programs, int threads) {
  if (programs.size() < 2 || !build_cache_folder()) return;
  const auto runners = Runners::for_threads(threads);
  std::atomic<std::size_t> next = 0;
  const auto work = [&](const WorkerSlot& slot) {
    for (std::size_t at = next++; at < programs.size(); at = next++) {
      if (!programs[at].of_a_folder || !programs[at].file) continue;
      try {
        const Sources sources = sources_of(programs[at]);
        if (sources.language == nullptr || sources.language->inputs == nullptr) continue;
        const BuildJob job = job_for(programs[at], sources, *runners, slot.number);
        compile_or_fetch(*sources.language, job);
        remove_folder(job.folder);
      } catch (const std::runtime_error&) {
        throw_if_interrupted();
      }
    }
  };
  supervise({.threads = threads, .work = work, .receive = [](std::string_view) {}});
}

}  // namespace stepcheck
