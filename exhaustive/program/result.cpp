#include "exhaustive/program/result.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <algorithm>

#include "exhaustive/program/language/sanitizers.hpp"
#include "exhaustive/program/runner/trouble.hpp"
#include "exhaustive/system/phrases.hpp"
#include "exhaustive/system/signals.hpp"
#include "exhaustive/system/strings.hpp"

namespace stepcheck {
namespace {

// How a runtime tells of an exception or a panic that nothing caught. An empty sign is none.
struct CrashReport {
  std::array<std::string_view, 2> languages;
  int exit_code = 0;
  std::array<std::string_view, 2> signs;
  std::string_view of_an_assertion;
  std::array<std::string_view, 2> of_a_missing_module;
};

// clang-format off
constexpr std::array<CrashReport, 7> crash_reports{{
    {{"python", "pypy"}, 1, {"Traceback (most recent call last):\n", "\nSyntaxError: "},
     "\nAssertionError", {"\nModuleNotFoundError: ", "\nImportError: "}},
    {{"java", "kotlin"}, 1, {"Exception in thread \"main\" ", "Error: Unable to initialize main"},
     "\" java.lang.AssertionError", {"java.lang.NoClassDefFoundError: "}},
    {{"javascript"}, 1, {"\nNode.js v", "^\n\n"},
     "\nAssertionError ", {"\nError: Cannot find module ", "[ERR_MODULE_NOT_FOUND]"}},
    {{"rust"}, 101, {" panicked at "}, "assertion "},
    {{"go"}, 2, {"\ngoroutine "}},
    {{"csharp"}, 1, {"Unhandled Exception:"}, {}, {"Could not load file or assembly"}},
    {{"c", "cpp"}, 127, {": error while loading shared libraries: "}, {}, {"shared libraries"}},
}};
// clang-format on

bool shows(std::string_view errors, std::span<const std::string_view> signs) {
  return std::ranges::any_of(signs,
                             [&](auto sign) { return !sign.empty() && mentions(errors, sign); });
}

// A program in a language that has no row may be, or may start, a program in any.
const CrashReport* crash_report_in(const Run& run, std::string_view language, bool is_known) {
  for (const CrashReport& report : crash_reports) {
    if ((!is_known || std::ranges::count(report.languages, language) > 0) &&
        WEXITSTATUS(run.status) == report.exit_code && shows(run.errors, report.signs))
      return &report;
  }
  return nullptr;
}

void look_for_a_crash(const Run& run, std::string_view language, Result& result) {
  const bool is_known = !language.empty() && std::ranges::any_of(crash_reports, [&](auto& report) {
    return std::ranges::count(report.languages, language) > 0;
  });
  // A shell gives these codes for a command that it could not start, or that died.
  const bool died =
      WIFSIGNALED(run.status) || (!is_known && result.exit_code >= 126 && result.exit_code < 160);
  if (const CrashReport* const report = crash_report_in(run, language, is_known)) {
    result.kind = Kind::runtime_error;
    result.failed_an_assertion = shows(run.errors, {&report->of_an_assertion, 1});
    result.lacks_a_module = shows(run.errors, report->of_a_missing_module);
  } else if (died) {
    result.kind = Kind::runtime_error;
    // The C++ library quotes its own assertions otherwise.
    result.failed_an_assertion = mentions(run.errors, ": Assertion `");
    result.lacks_a_module = result.exit_code == 127;
  }
}

Result limit_met_by(const Run& run) {
  const Limits& limits = run.limits;
  const std::string time = describe_seconds(limits.cpu_seconds);
  switch (run.stop) {
    case Stop::memory:
      return {.kind = Kind::memory_limit,
              .ending = "used more than " + describe_bytes(limits.memory_bytes)};
    case Stop::output:
      return {
          .kind = Kind::output_limit,
          .ending = fmt::format("printed more than {}, or wrote {} to another file",
                                describe_bytes(limits.output_bytes),
                                describe_bytes(std::max(limits.file_bytes, limits.output_bytes)))};
    case Stop::printing_on:
      return {.kind = Kind::output_limit,
              .ending = "printed far more than an answer, and was still printing after " + time};
    case Stop::cpu_time:
      return {.kind = Kind::time_limit, .ending = "took more than " + time + " of CPU time"};
    case Stop::deadlock:
      return {.kind = Kind::time_limit, .ending = "and the interactor both wait to read"};
    case Stop::flooding:
      return {.kind = Kind::time_limit,
              .ending =
                  "kept writing faster than the interactor reads, and waited for it for "
                  "more than " +
                  time};
    default:
      return {.kind = Kind::time_limit, .ending = "slept or waited for more than " + time};
  }
}

Result ending_of(const Run& run, std::string_view language) {
  if (run.status == 0 && run.stop == Stop::none && run.errors.empty()) return {};
  const bool is_out_of_memory = ran_out_of_memory(run);
  if (const auto finding = is_out_of_memory ? std::nullopt : sanitizer_finding(run)) {
    return {.kind = Kind::runtime_error,
            .ending = "failed: a sanitizer found " + *finding,
            .failed_an_assertion = finding->starts_with("the assertion `")};
  }
  if (run.stop != Stop::none) return limit_met_by(run);
  if (is_out_of_memory) {
    // With exit code 0 it was a thread's doing, and the answer may still be right.
    return {.kind = run.status == 0 ? Kind::pass : Kind::memory_limit,
            .ending = "ran out of memory; the limit is " + describe_bytes(run.limits.memory_bytes),
            .lost_a_thread = run.status == 0};
  }
  if (run.status == 0) return {.lost_a_thread = lost_a_thread(run)};
  Result result{.exit_code = WIFEXITED(run.status) ? WEXITSTATUS(run.status) : 0,
                .ending = describe_ending(run.status)};
  look_for_a_crash(run, language, result);
  return result;
}

}  // namespace

Result result_of(Run run, std::string_view language) {
  for (const auto& [name, bytes] : run.files) {
    if (bytes.size() > run.limits.output_bytes) run.stop = Stop::output;
  }
  Result result = ending_of(run, language);
  result.output = std::move(run.output);
  result.errors = std::move(run.errors);
  result.files = std::move(run.files);
  result.left_file = std::move(run.left_file);
  result.dialogue = std::move(run.dialogue);
  // A warm run that is cut off never gets to report its time.
  result.cpu_seconds =
      std::max(run.cpu_seconds, run.stop == Stop::cpu_time ? run.limits.cpu_seconds : 0);
  result.memory_bytes = run.memory_bytes;
  return result;
}

}  // namespace stepcheck
