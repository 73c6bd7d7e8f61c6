#include "exhaustive/folder/description.hpp"

#include <algorithm>
#include <filesystem>

#include "exhaustive/judge/solutions.hpp"
#include "exhaustive/manifest/settings.hpp"
#include "exhaustive/process/run.hpp"
#include "exhaustive/system/quantities.hpp"
#include "properties/core/hash.hpp"

namespace stepcheck {
namespace {

template <class Value>
std::optional<Value> parsed(const char* key, const std::optional<Passage>& passage,
                            Value (*parse)(const std::string&, const std::string&)) {
  if (!passage) return std::nullopt;
  try {
    return parse(key, passage->text);
  } catch (const Refusal& refusal) {
    passage->refuse(refusal.what());
  }
}

// As --compile-flags takes them.
std::optional<std::string> as_one_option(Words flags) {
  for (std::string& flag : flags) {
    const char quote = flag.find('\'') == std::string::npos ? '\'' : '"';
    if (flag.find_first_of(" \t'\"") != std::string::npos) flag.insert(0, 1, quote) += quote;
  }
  return flags.empty() ? std::nullopt : std::optional{joined(flags, " ")};
}

}  // namespace

Description describe_folder(const Manifest& manifest) {
  Description description{.name = std::filesystem::canonical(manifest.folder).filename(),
                          .summary = "the problem in " + manifest.folder,
                          .limit = {manifest.steps == StepCounting::none ? "" : "step"},
                          .location = manifest.folder,
                          .fingerprint = hash_bytes(read_manifest_file(manifest.path)->text),
                          .test_files = manifest.tests,
                          .programs = {manifest.accepted, manifest.wrong, manifest.reference,
                                       manifest.include, as_one_option(manifest.compile_flags),
                                       parsed("time_limit", manifest.time_limit, parse_seconds),
                                       parsed("memory_limit", manifest.memory_limit, parse_bytes)}};
  if (!manifest.input && !manifest.generator) {
    description.notes.push_back("only test files ran; describe the input under `input` in " +
                                manifest.path + " to get more");
  }
  if (!manifest.checker && manifest.accepted == Names{manifest.reference.value_or("")}) {
    description.notes.push_back("nothing checks the answers of " + manifest.reference.value_or("") +
                                ", since there is no checker and no other accepted solution");
  }
  if (!manifest.left_out.empty()) {
    description.notes.push_back("these are in no known language, and were left out: " +
                                joined(manifest.left_out));
  }
  return description;
}

SubjectOptions tool_options(const Problem& problem, const std::string& path) {
  const ProgramSettings& settings = problem.description().programs;
  const double seconds = settings.time_limit.value_or(1);
  return options_in(
      problem, {.file = path,
                .time_limit = std::max({2.0, 2 * seconds, std::min(10 * seconds, 30.0)}),
                .memory_limit = std::max(2'048 * mebibyte, settings.memory_limit.value_or(0))});
}

}  // namespace stepcheck
