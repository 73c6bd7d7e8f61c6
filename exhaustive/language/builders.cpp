#include "exhaustive/language/language.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "exhaustive/process/trouble.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/phrases.hpp"
#include "exhaustive/system/signals.hpp"
#include "properties/core/reader.hpp"

namespace stepcheck {
namespace {

constexpr Limits tool_limits{.cpu_seconds = 60,
                             .memory_bytes = 4'096 * mebibyte,
                             .file_bytes = 4'096 * mebibyte,
                             .in_empty_folder = false};

// A static program starts twice as fast, but not every system or set of flags can link one.
Words build_native(const BuildJob& job, Words before, const Words& after, const Words& static_flags,
                   const char* path_flag) {
  const std::string program = job.folder + "/program";
  const Words files{job.source, "-o", program};
  for (const auto& folder :
       {std::filesystem::current_path(), std::filesystem::path{job.source}.parent_path()}) {
    if (!job.keeps_source_path) before.push_back(path_flag + folder.string() + "=.");
  }
  const bool sanitized = std::ranges::any_of(
      job.flags, [](const std::string& flag) { return flag.starts_with("-fsanitize"); });
  if (!sanitized && !compile(job, {before, static_flags, files, job.flags, after}))
    return {program};
  if (const auto errors = compile(job, {before, files, job.flags, after})) {
    throw CompileError(*errors);
  }
  return {program};
}

}  // namespace

std::optional<std::string> compile(const BuildJob& job, std::initializer_list<Words> arguments) {
  Words words{job.tool};
  for (const Words& group : arguments) words.insert(words.end(), group.begin(), group.end());
  const Run run = job.runner.run(words, tool_limits, "");
  if (run.status == 0 && run.start_error == 0 && run.stop == Stop::none) return std::nullopt;
  // A signal to the whole job may reach the compiler first.
  throw_if_interrupted(ended_as_if_told_to(run) ? 1 : 0.05);
  demand_fair_run(words, run, read_file(job.source, text_bytes_max) + "\n");
  if (run.stop != Stop::none) {
    throw std::runtime_error(fmt::format("{} needs more than the {} or {} that a compiler gets",
                                         job.tool, describe_seconds(tool_limits.cpu_seconds),
                                         describe_bytes(tool_limits.memory_bytes)));
  }
  if (WIFSIGNALED(run.status))
    throw std::runtime_error(job.tool + " " + describe_ending(run.status));
  const std::string message = run.errors + run.output;
  return message.empty() ? "the compiler " + describe_ending(run.status) : message;
}

Words build_source(const Language& language, const BuildJob& job) {
  std::filesystem::create_directory(job.folder);
  try {
    return language.build(job);
  } catch (const CompileError&) {
    const std::string least = job.folder + "/least" + language.endings.front();
    replace_file(least, language.least_program);
    try {
      language.build({job.runner, least, job.tool, {}, job.folder, job.memory_bytes_max});
    } catch (const CompileError& error) {
      throw std::runtime_error(fmt::format("{} cannot build even an empty program: {}", job.tool,
                                           one_line(error.what()).substr(0, 300)));
    }
    throw;
  }
}

Words build_c(const BuildJob& job) {
  return build_native(job, {"-O2", "-std=gnu17", "-DONLINE_JUDGE", "-x", "c"}, {"-lm"}, {"-static"},
                      "-ffile-prefix-map=");
}

Words build_cpp(const BuildJob& job) {
  return build_native(job, {"-O2", "-std=gnu++20", "-DONLINE_JUDGE", "-x", "c++"}, {}, {"-static"},
                      "-ffile-prefix-map=");
}

Words build_rust(const BuildJob& job) {
  Words flags{"-C", "opt-level=2", "--cfg", "ONLINE_JUDGE", "--crate-name", "solution"};
  // rustc refuses a second edition rather than taking the last.
  const auto is_edition = [](const std::string& flag) { return flag.starts_with("--edition"); };
  if (std::ranges::none_of(job.flags, is_edition)) flags.emplace_back("--edition=2021");
  return build_native(job, flags, {}, {"-C", "target-feature=+crt-static"}, "--remap-path-prefix=");
}

std::string real_python(const std::string& python, const ProcessRunner& runner) {
  const Run run = runner.run({python, "-I", "-c", "import sys; sys.stdout.write(sys.executable)"},
                             tool_limits, "");
  return run.status == 0 && path_exists(run.output) ? run.output : python;
}

Words build_python(const BuildJob& job) {
  BuildJob check = job;
  check.tool = real_python(job.tool, job.runner);
  const std::string parse_only =
      "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], "
      "'exec')";
  if (const auto errors = compile(check, {{"-I", "-c", parse_only, job.source}})) {
    throw CompileError(*errors);
  }
  // -B keeps __pycache__ out of the user's folder.
  Words command{check.tool, "-B"};
  command.insert(command.end(), job.flags.begin(), job.flags.end());
  command.push_back(job.source);
  return command;
}

}  // namespace stepcheck
