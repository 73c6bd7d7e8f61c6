#include "exhaustive/folder/tool.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <algorithm>
#include <filesystem>

#include "exhaustive/process/trouble.hpp"
#include "exhaustive/system/signals.hpp"
#include "exhaustive/system/strings.hpp"
#include "exhaustive/system/supervisor.hpp"
#include "properties/core/printable.hpp"

namespace stepcheck {
namespace {

std::string why_it_does_not_compile(const std::string& message, const std::string& file) {
  const Names lines = lines_of(message);
  const auto error =
      std::ranges::find_if(lines, [](const std::string& line) { return mentions(line, "rror"); });
  if (error == lines.end()) return "does not compile: " + gist_of(message);
  const bool lacks_testlib = mentions(*error, "testlib.h") &&
                             mentions_any(*error, std::array{"No such file", "not found"});
  if (!lacks_testlib) return "does not compile: " + gist_of(*error);
  return fmt::format(
      "needs testlib.h: put that file in {}, or name its folder under `include` in stepcheck.toml",
      std::filesystem::path{file}.parent_path().string());
}

}  // namespace

Tool::Tool(std::string role, const SubjectOptions& options, std::shared_ptr<const Runners> runners)
    : title_("the " + std::move(role) + " " + options.file.value_or("")),
      limits_{options.time_limit.value_or(0), options.memory_limit.value_or(0)},
      runners_(std::move(runners)),
      build_(options, runners_) {
  try {
    std::ignore = build_.command();
  } catch (const CompileError& error) {
    throw Refusal(title_ + " " + why_it_does_not_compile(error.what(), options.file.value_or("")));
  }
}

Run Tool::run(const Words& arguments, std::string_view input) const {
  Words words = build_.command();
  words.insert(words.end(), arguments.begin(), arguments.end());
  Run run = runners_->at(current_worker()).run(words, limits_, input);
  build_.demand_unchanged();
  demand_fair_run(build_.command(), run);
  if (ended_as_if_told_to(run)) throw_if_interrupted(2);
  // After a lost thread, exit code 0 is no yes, and what was printed is no whole answer.
  if (run.stop != Stop::none || (run.status == 0 && lost_a_thread(run))) blame(run);
  return run;
}

std::string Tool::output_of(const Words& arguments, std::string_view input) const {
  Run result = run(arguments, input);
  if (result.status != 0) blame(result);
  return std::move(result.output);
}

void Tool::blame(const Run& run) const {
  std::string what = describe_ending(run.status);
  if (run.status == 0 && lost_a_thread(run)) what = "lost a thread to an uncaught exception";
  if (run.stop == Stop::cpu_time || run.stop == Stop::sleeping)
    what = "gave no answer within " + describe_seconds(limits_.cpu_seconds);
  if (run.stop == Stop::memory) what = "used more than " + describe_bytes(limits_.memory_bytes);
  if (run.stop == Stop::output || run.stop == Stop::printing_on)
    what = "printed more than " + describe_bytes(text_bytes_max);
  const std::string last_words = last_words_of(run.errors);
  throw BrokenRules(
      fmt::format("{} {}{}", title_, what, last_words.empty() ? "" : " (" + last_words + ")"));
}

bool has_crashed(const Run& run) {
  constexpr std::array signs{"\nTraceback (most recent call last)", "\nException in thread",
                             "\npanic: ", "\nUnhandled Exception", "\n    at "};
  // A shell gives codes from 126 up for a command that it could not start, or that died.
  return WIFSIGNALED(run.status) ||
         (WEXITSTATUS(run.status) >= 126 && WEXITSTATUS(run.status) < 160) ||
         (run.status != 0 && mentions_any("\n" + run.errors, signs));
}

std::string gist_of(std::string_view text) {
  std::string line{text.substr(0, 2'000)};
  std::ranges::replace_if(
      line, [](unsigned char letter) { return std::isspace(letter) != 0; }, ' ');
  line.erase(std::unique(line.begin(), line.end(),
                         [](char one, char next) { return one == ' ' && next == ' '; }),
             line.end());
  line.erase(line.find_last_not_of(' ') + 1);
  return printable_start(line.substr(line.starts_with(' ') ? 1 : 0), 300);
}

std::string last_words_of(std::string_view text) {
  Names lines = lines_of(text.substr(text.size() - std::min<std::size_t>(text.size(), 4'000)));
  std::string words;
  for (; !lines.empty(); lines.pop_back()) {
    const std::string& line = lines.back();
    // Python underlines a part of the line before.
    if (line.find_first_not_of(" \t\r^~") == std::string::npos) continue;
    if (!words.empty() && words.size() + line.size() >= 300) break;
    words.insert(0, line + " ");
  }
  return gist_of(words);
}

}  // namespace stepcheck
