#include "exhaustive/judge/builders.hpp"

#include <algorithm>

#include "exhaustive/judge/warden.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/signals.hpp"

namespace stepcheck {
namespace {

Run run_tool(Words words, const std::string& folder) {
  constexpr double seconds_max = 60;
  return Warden{{.words = std::move(words),
                 .memory_bytes_max = 4'096 * mebibyte,
                 .scratch_folder = folder + "/tool",
                 .starts_in_scratch = false}}
      .run({}, seconds_max);
}

// A static program starts twice as fast, but not every system or set of flags can link one.
Built build_native(const BuildJob& job, const Words& before, const Words& after,
                   const Words& static_flags) {
  const std::string program = job.folder + "/program";
  const Words files{job.source, "-o", program};
  const bool sanitized = std::ranges::any_of(
      job.flags, [](const std::string& flag) { return flag.starts_with("-fsanitize"); });
  if (!sanitized && !compile(job, {before, static_flags, files, job.flags, after}))
    return {Words{program}};
  const auto errors = compile(job, {before, files, job.flags, after});
  return errors ? Built{.errors = *errors} : Built{Words{program}};
}

}  // namespace

std::optional<std::string> compile(const BuildJob& job, std::initializer_list<Words> arguments) {
  Words words{job.tool};
  for (const Words& group : arguments) words.insert(words.end(), group.begin(), group.end());
  const Run run = run_tool(words, job.folder);
  if (run.record.stop != Stop::none) return "the compiler ran out of time or memory\n" + run.errors;
  if (run.record.status == 0) return std::nullopt;
  const std::string message = run.errors + run.output;
  return message.empty() ? "the compiler " + describe_ending(run.record.status) : message;
}

Built build_c(const BuildJob& job) {
  return build_native(job, {"-O2", "-std=gnu17", "-DONLINE_JUDGE", "-x", "c"}, {"-lm"},
                      {"-static"});
}

Built build_cpp(const BuildJob& job) {
  return build_native(job, {"-O2", "-std=gnu++20", "-DONLINE_JUDGE", "-x", "c++"}, {}, {"-static"});
}

Built build_rust(const BuildJob& job) {
  Words flags{"-C", "opt-level=2", "--cfg", "ONLINE_JUDGE", "--crate-name", "solution"};
  // rustc refuses a second edition rather than taking the last.
  const auto is_edition = [](const std::string& flag) { return flag.starts_with("--edition"); };
  if (std::ranges::none_of(job.flags, is_edition)) flags.emplace_back("--edition=2021");
  return build_native(job, flags, {}, {"-C", "target-feature=+crt-static"});
}

std::string real_python(const std::string& python, const std::string& folder) {
  const Run run =
      run_tool({python, "-I", "-c", "import sys; sys.stdout.write(sys.executable)"}, folder);
  return run.record.status == 0 && path_exists(run.output) ? run.output : python;
}

Built build_python(const BuildJob& job) {
  BuildJob check = job;
  check.tool = real_python(job.tool, job.folder);
  const std::string parse_only =
      "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], "
      "'exec')";
  if (const auto errors = compile(check, {{"-I", "-c", parse_only, job.source}}))
    return {.errors = *errors};
  // -B keeps __pycache__ out of the user's folder.
  Words command{check.tool, "-B"};
  command.insert(command.end(), job.flags.begin(), job.flags.end());
  command.push_back(job.source);
  return {command};
}

}  // namespace stepcheck
