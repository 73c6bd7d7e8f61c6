#include "exhaustive/language/hints.hpp"

#include <dlfcn.h>
#include <fmt/format.h>

#include <filesystem>

#include "exhaustive/language/build_cache.hpp"
#include "exhaustive/language/command.hpp"
#include "exhaustive/language/compiler.hpp"
#include "exhaustive/language/recipes.hpp"
#include "exhaustive/language/sanitizers.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/strings.hpp"

namespace stepcheck {
namespace {

// Those that are seldom harmless, as GCC and Clang tag them.
constexpr std::array telling_warnings{"[-Wreturn-type]",
                                      "[-Wuninitialized]",
                                      "[-Wformat=]",
                                      "[-Wformat]",
                                      "[-Warray-bounds",
                                      "[-Waggressive-loop-optimizations]",
                                      "[-Woverflow]",
                                      "[-Wconstant-conversion]",
                                      "[-Wshift-count-overflow]",
                                      "[-Wreturn-local-addr]",
                                      "[-Wreturn-stack-address]",
                                      "[-Wsequence-point]",
                                      "[-Wunsequenced]"};

Names warnings_of(const BuildJob& job) {
  const std::string folder = std::filesystem::path{job.source()}.parent_path() / "";
  Names hints;
  for (const std::string& line : lines_of(read_file(job.warnings(), text_bytes_max))) {
    if (line.starts_with(folder) && mentions_any(line, telling_warnings))
      add_once(hints, "the compiler said: " + line.substr(folder.size(), 300));
  }
  // A missing return explains the most.
  std::ranges::stable_partition(hints, [](auto& hint) { return mentions(hint, "-Wreturn-type"); });
  hints.resize(std::min<std::size_t>(hints.size(), 3));
  return hints;
}

// The program's own globals that the C library has too.
Names names_of_the_c_library(const BuildJob& job) {
  const Run symbols = run_compiler(
      job, {{find_tool({"nm"}, "c"), "-P", "--extern-only", "--defined-only", job.program()}});
  void* const library = dlopen("libc.so.6", RTLD_LAZY | RTLD_NOLOAD);
  Names names;
  for (const std::string& line : lines_of(symbols.output)) {
    const std::string name = line.substr(0, line.find(' '));
    if (!name.starts_with('_') && dlsym(library, name.c_str()) != nullptr) names.push_back(name);
  }
  return names;
}

}  // namespace

Hints::Hints(const Language& language, BuildJob job, const Runners& runners, double time_limit)
    : language_(language), job_(std::move(job)), runners_(runners), time_limit_(time_limit) {
  for (const std::string& source : job_.sources) sources_.add(source);
}

BuildJob Hints::variant(const Words& flags, bool sanitize) const {
  // Or the hint would be about another version.
  sources_.demand_unchanged();
  BuildJob job = job_;
  job.folder = runners_.new_folder();
  job.flags = concatenated({job.flags, flags});
  job.sanitize = job.sanitize || sanitize;
  return job;
}

const BuildJob& Hints::built_once(std::optional<BuildJob>& kept, const Words& flags,
                                  bool sanitize) {
  // If it fails, there is no program, and no later run of it gives a hint.
  if (!kept) compile_or_fetch(language_, kept.emplace(variant(flags, sanitize)));
  return *kept;
}

Run Hints::run(const Words& command, const std::string& input) const {
  const Limits limits{sanitized_defaults.time_limit * std::max(time_limit_, 1.0),
                      with_sanitizer_overhead(job_.memory_bytes_max)};
  return job_.runner->run(command, limits, input);
}

Names Hints::other_standard() const {
  const bool is_c = language_.name == "c";
  for (const std::string& standard :
       is_c ? Words{"gnu2x", "gnu89"} : Words{"gnu++17", "gnu++14", "gnu++11", "gnu++2b"}) {
    try {
      language_.compile(variant({"-std=" + standard, "-fsyntax-only", "-Wfatal-errors"}));
    } catch (const CompileError&) {
      continue;
    }
    return {fmt::format("it was compiled as {}; it compiles with --compile-flags=-std={}",
                        is_c ? "C17 (-std=gnu17)" : "C++20 (-std=gnu++20)", standard)};
  }
  return {};
}

Names Hints::under_sanitizers(const std::string& input, const Trial& trial) {
  const BuildJob& job = built_once(sanitized_, {}, true);
  // One that may have filled its stack must not get a larger one.
  const bool is_deep = trial.memory_bytes >= stack_bytes;
  const auto finding = sanitizer_finding(
      run(is_deep ? sanitized_command(job, stack_bytes) : sanitized_command(job), input));
  return finding ? Names{"--sanitize finds " + *finding} : Names{};
}

Names Hints::linked_dynamically(const std::string& input, const Trial& trial) {
  const BuildJob& job = built_once(dynamic_, {dynamic_linking_flag}, false);
  const Names names = names_of_the_c_library(job);
  if (names.empty()) return {};
  const Run again = run({job.program()}, input);
  if (again.status != 0 || again.start_error != 0 || again.output.empty() ||
      (trial.verdict.kind != Kind::runtime_error && again.output == trial.output))
    return {};
  return {fmt::format(
      "its global `{}` takes the place of the C library's, since it is linked statically; rename "
      "that, or link dynamically with --compile-flags={}",
      joined(names, "` or `"), dynamic_linking_flag)};
}

Names Hints::find(const std::string& input, const Trial& trial) {
  Names hints;
  const auto add = [&](const auto& look) {
    try {
      const Names more = look();
      hints.insert(hints.end(), more.begin(), more.end());
      return !more.empty();
    } catch (const std::exception&) {
      return false;
    }
  };
  if (trial.verdict.kind == Kind::compile_error) {
    if (blames_a_line(trial.errors) && !has_flag(job_, "-std="))
      add([&] { return other_standard(); });
    return hints;
  }
  add([&] { return warnings_of(job_); });
  if (is_sanitized(job_)) return hints;
  const bool crashed = trial.verdict.kind == Kind::runtime_error;
  if (crashed && add([&] { return under_sanitizers(input, trial); })) return hints;
  // With its own `read` or `write`, a program may also get no input or print nothing.
  if ((crashed || trial.output.empty()) && !has_flag(job_, dynamic_linking_flag))
    add([&] { return linked_dynamically(input, trial); });
  return hints;
}

}  // namespace stepcheck
