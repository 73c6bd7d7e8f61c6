// An entry is a folder, named by a hash of the job and its compiler. It holds `built`, and a
// `manifest`: a hash of `built`, a hash of the state of the inputs, and their paths. A hit is
// copied out and then checked, so an entry that is damaged, or replaced by another run meanwhile,
// is a miss.
#include "exhaustive/program/language/build_cache.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <set>
#include <sstream>

#include "exhaustive/program/language/compiler.hpp"
#include "exhaustive/program/runner/file_watch.hpp"
#include "exhaustive/system/environment.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/scratch_folder.hpp"
#include "exhaustive/system/strings.hpp"
#include "properties/core/hash.hpp"
#include "properties/core/reader.hpp"

namespace stepcheck {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t cache_bytes_max = 1'024 * mebibyte;
constexpr std::array header_variables{"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"};
constexpr std::array other_variables{"LIBRARY_PATH",     "COMPILER_PATH",     "GCC_EXEC_PREFIX",
                                     "JAVA_HOME",        "JDK_JAVAC_OPTIONS", "JAVA_TOOL_OPTIONS",
                                     "SOURCE_DATE_EPOCH"};

// Our own executable stands for the flags that it adds.
std::string key_of_job(const Language& language, const BuildJob& job) {
  Words parts{language.name,
              compiler_key(job),
              stamp_of_all({"/proc/self/exe"}),
              job.entry_class.value_or(""),
              job.sanitize ? "sanitize" : "",
              job.traced ? "traced" : "",
              job.links_with_gold ? "gold" : ""};
  for (const Words& group : {job.sources, job.flags, job.include_folders, job.hidden_folders})
    parts.push_back(key_of(group));
  if (language.version_flag.empty()) return key_of(parts);
  const Run version = run_compiler(job, {{job.tool, language.version_flag}});
  return key_of(concatenated({parts, {version.output, version.errors}}));
}

Words folders_in(const char* variable) {
  Words folders;
  std::istringstream list{environment(variable)};
  for (std::string folder; std::getline(list, folder, ':');) folders.push_back(folder);
  return folders;
}

Words own_folders(const BuildJob& job) {
  Words folders = job.include_folders;
  for (const fs::path source : job.sources) add_once(folders, source.parent_path());
  for (const char* name : header_variables) folders = concatenated({folders, folders_in(name)});
  return folders;
}

// A new file can hide a header that was found further along the search path.
std::uint64_t hash_namesakes(Words folders, const std::set<fs::path>& names) {
  std::uint64_t sum = 0;
  for (std::size_t at = 0; at < folders.size(); ++at) {
    for (const auto& entry : fs::directory_iterator{folders[at]}) {
      if (!names.contains(entry.path().filename())) continue;
      sum += hash_bytes(entry.path().native());
      if (entry.is_directory()) add_once(folders, fs::canonical(entry));
    }
  }
  return sum;
}

// Whether it asks for a header other than a standard one, which comes and goes only with the
// compiler or a namesake. testlib.h asks for <format>.
bool asks_for_other_headers(std::string_view text, std::set<fs::path>& standard_ones) {
  constexpr std::string_view question = "__has_include";
  for (auto at = text.find(question); at != std::string_view::npos; at = text.find(question)) {
    text.remove_prefix(at + question.size());
    const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", 2);
    if (!text.starts_with("(<") || end == std::string_view::npos || text[end] != '>') return true;
    standard_ones.emplace(text.substr(2, end - 2));
  }
  return false;
}

// Empty if the inputs do not tell what would be built.
std::string state_of(const BuildJob& job, const Words& inputs) {
  const Words own = own_folders(job);
  Words searched;
  std::ranges::copy_if(own, std::back_inserter(searched), path_exists);
  std::set<fs::path> names;
  std::uint64_t state = 0;
  for (const std::string& input : inputs) {
    if (!is_file(input)) return {};
    const fs::path path{input};
    names.insert(path.begin(), path.end());
    if (std::ranges::none_of(own, [&](const auto& folder) { return input.starts_with(folder); })) {
      state = hash_words(state, hash_bytes(stamp_of_all({input})));
      continue;
    }
    const std::string text = read_file(input, text_bytes_max);
    if (asks_for_other_headers(text, names)) return {};
    constexpr std::array hidden_inputs{"__DATE__", "__TIME", ".incbin"};
    if (mentions_any(text, hidden_inputs)) return {};
    state = hash_words(state, hash_file(input));
    add_once(searched, path.parent_path());
  }
  return inputs.empty() ? "" : std::to_string(hash_words(state, hash_namesakes(searched, names)));
}

std::string hash_tree(const fs::path& folder) {
  std::uint64_t sum = 0;
  for (const auto& entry : fs::recursive_directory_iterator{folder}) {
    if (!entry.is_regular_file()) continue;
    sum += hash_words(hash_bytes(entry.path().lexically_relative(folder).native()),
                      hash_file(entry.path()), access(entry.path().c_str(), X_OK) == 0);
  }
  return std::to_string(sum);
}

bool fetch(const fs::path& entry, const BuildJob& job) {
  const Words manifest = lines_of(read_file(entry / "manifest", text_bytes_max));
  if (manifest.size() < 3 || manifest[1] != state_of(job, {manifest.begin() + 2, manifest.end()}))
    return false;
  fs::copy(entry / "built", job.folder, fs::copy_options::recursive);
  mark_as_used(entry);
  return hash_tree(job.folder) == manifest[0];
}

void store(const fs::path& entry, const BuildJob& job, const Words& manifest) {
  std::string draft = entry.string() + "-XXXXXX";
  if (mkdtemp(draft.data()) == nullptr) return;
  std::error_code error;
  fs::copy(job.folder, draft + "/built", fs::copy_options::recursive, error);
  if (!error) {
    create_files({{draft + "/manifest", joined(manifest, "\n") + "\n"}});
    remove_folder(entry);
    fs::rename(draft, entry, error);
  }
  remove_folder(draft);
  prune_cache(entry.parent_path(), cache_bytes_max);
}

// The compiler may then have read another version of it.
bool changed_since(const std::string& path, std::chrono::system_clock::time_point start) {
  struct stat file {};
  return stat(path.c_str(), &file) != 0 || std::chrono::seconds{file.st_ctim.tv_sec} +
                                                   std::chrono::nanoseconds{file.st_ctim.tv_nsec} >=
                                               start.time_since_epoch();
}

// Whether it went well.
bool at_best(const auto& work) {
  try {
    work();
    return true;
  } catch (const Interrupted&) {
    throw;
  } catch (const std::runtime_error&) {
    return false;
  }
}

}  // namespace

std::string key_of(const Words& parts) {
  std::uint64_t key = 0;
  for (const std::string& part : parts) key = hash_words(key, hash_bytes(part));
  return fmt::format("{:016x}", key);
}

std::string stamp_of_all(const Words& paths) {
  std::uint64_t hash = 0;
  for (const std::string& path : paths) {
    const auto stamp = stamp_of(path);
    hash = hash_words(
        hash, stamp ? std::apply([](auto... parts) { return hash_words(parts...); }, *stamp) : 0);
  }
  return std::to_string(hash);
}

std::string compiler_key(const BuildJob& job) {
  // A wrapper, such as ccache, runs the next of its name on the PATH.
  Words namesakes;
  for (const fs::path folder : folders_in("PATH")) {
    if (const auto file = folder / fs::path{job.tool}.filename(); is_file(file))
      add_once(namesakes, file);
  }
  Words parts{job.tool, stamp_of_all(namesakes)};
  for (const char* name : header_variables) parts.push_back(environment(name));
  for (const char* name : other_variables) parts.push_back(environment(name));
  return key_of(parts);
}

void mark_as_used(const std::string& entry) {
  std::error_code ignored;
  fs::last_write_time(entry, fs::file_time_type::clock::now(), ignored);
}

// javac also compiles, and does not list, the sources that it finds in the current folder.
bool is_cached(const Language& language, const BuildJob& job) {
  return language.inputs != nullptr && has_plain_flags(job) &&
         (job.of_a_folder || language.name != "java");
}

void compile_or_fetch(const Language& language, const BuildJob& job) {
  const auto cache = is_cached(language, job) ? build_cache_folder() : std::nullopt;
  fs::path entry;
  if (!cache || !at_best([&] { entry = fs::path{*cache} / key_of_job(language, job); }))
    return compile_sources(language, job);
  if (bool hit = false; at_best([&] { hit = fetch(entry, job); }) && hit) return;
  remove_folder(job.folder);
  fs::create_directory(job.folder);
  const auto start = std::chrono::system_clock::now();
  // A file system's clock may be too coarse to tell of an edit, so the sources are also compared.
  std::string before;
  at_best([&] { before = state_of(job, job.sources); });
  compile_sources(language, job);
  at_best([&] {
    const Words inputs = language.inputs(job);
    const std::string state = state_of(job, inputs);
    if (state.empty() || before != state_of(job, job.sources) ||
        std::ranges::any_of(inputs, [&](auto& input) { return changed_since(input, start); }))
      return;
    store(entry, job, concatenated({{hash_tree(job.folder), state}, inputs}));
  });
}

}  // namespace stepcheck
