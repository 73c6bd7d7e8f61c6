#include "exhaustive/program/language/compiler.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <algorithm>
#include <filesystem>
#include <future>
#include <thread>

#include "exhaustive/program/runner/trouble.hpp"
#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/phrases.hpp"
#include "exhaustive/system/signals.hpp"
#include "exhaustive/system/strings.hpp"
#include "exhaustive/system/terminal.hpp"
#include "properties/core/reader.hpp"

namespace stepcheck {
namespace {

// Says its line if it lives for two seconds. Its thread ends with it, so no fork meets that thread.
class SlowNotice {
 public:
  explicit SlowNotice(const std::string& line) {
    try {
      thread_ = std::jthread{[line, ended = ended_.get_future()] {
        if (ended.wait_for(std::chrono::seconds{2}) == std::future_status::timeout) warn(line);
      }};
    } catch (const std::system_error&) {
      return;
    }
  }
  SlowNotice(const SlowNotice&) = delete;
  SlowNotice& operator=(const SlowNotice&) = delete;
  ~SlowNotice() { ended_.set_value(); }

 private:
  std::promise<void> ended_;
  std::jthread thread_;
};

void demand_working_compiler(const Language& language, BuildJob job) {
  job.sources = {job.folder + "/least"};
  job.flags.clear();
  replace_file(job.source(), language.least_program);
  try {
    language.compile(job);
  } catch (const CompileError& error) {
    throw std::runtime_error(fmt::format("{} cannot build even an empty program: {}", job.tool,
                                         one_line(error.what()).substr(0, 300)));
  }
}

}  // namespace

bool has_flag(const BuildJob& job, std::string_view start) {
  return std::ranges::any_of(job.flags, [&](const auto& flag) { return flag.starts_with(start); });
}

bool has_plain_flags(const BuildJob& job) {
  constexpr std::array starts{"-D",        "-U",          "-O",
                              "-g",        "-W",          "-std=",
                              "-fno-",     "-fsanitize=", "-fsanitize-coverage=",
                              "-pedantic", "-pthread"};
  return std::ranges::all_of(job.flags, [&](const std::string& flag) {
    return std::ranges::any_of(starts,
                               [&](const char* start) { return flag.starts_with(start); }) &&
           !(flag.starts_with("-W") && mentions(flag, ","));
  });
}

std::string read_source(const std::string& path) {
  const std::string bytes = read_file(path, text_bytes_max);
  if (bytes.size() > text_bytes_max) throw Refusal(path + " is longer than 16 MiB");
  try {
    return decode(bytes).text;
  } catch (const BadText& error) {
    throw CompileError(fmt::format("{}: {}", path, error.what()));
  }
}

Run run_compiler(const BuildJob& job, std::initializer_list<Words> command) {
  const Words words = concatenated(command);
  Run run = job.runner->run(words, compiler_limits, "");
  if (run.status == 0 && run.start_error == 0 && run.stop == Stop::none) return run;
  // A signal to the whole job may reach the compiler first.
  throw_if_interrupted(ended_as_if_told_to(run) ? 1 : 0.05);
  std::string quotable = "\n";
  for (const std::string& source : job.sources) quotable += read_file(source, text_bytes_max);
  demand_fair_run(words, run, quotable);
  if (run.stop != Stop::none) {
    throw std::runtime_error(fmt::format("{} needs more than the {} or {} that a compiler gets",
                                         job.tool, describe_seconds(compiler_limits.cpu_seconds),
                                         describe_bytes(compiler_limits.memory_bytes)));
  }
  if (WIFSIGNALED(run.status))
    throw std::runtime_error(job.tool + " " + describe_ending(run.status));
  const std::string message = run.errors.empty() ? run.output : run.errors;
  throw CompileError(message.empty() ? "the compiler " + describe_ending(run.status) : message);
}

void run_compiler_on_copies(const BuildJob& job, const std::string& ending,
                            std::initializer_list<Words> command) {
  Words copies;
  for (const std::string& source : job.sources) {
    copies.push_back(job.folder +
                     (copies.empty() ? "/Main" : fmt::format("/Part{}", copies.size())) + ending);
    replace_file(copies.back(), read_source(source));
  }
  try {
    run_compiler(job, {concatenated(command), copies});
  } catch (const CompileError& error) {
    Words lines = lines_of(error.what());
    for (std::string& line : lines) {
      for (std::size_t at = 0; at < copies.size(); ++at) {
        const std::string name = copies[at].substr(job.folder.size());
        const std::size_t found = line.find(name);
        if (found != std::string::npos && !line.starts_with(' '))
          line.replace(0, found + name.size(), job.sources[at]);
      }
    }
    throw CompileError(joined(lines, "\n"));
  }
}

bool blames_a_line(std::string_view message) {
  const std::size_t at = message.find(": error:");
  if (at == std::string_view::npos) return false;
  // GCC's linker driver is called collect2, so a digit alone does not tell.
  const std::size_t colon = message.substr(0, at).find_last_not_of("0123456789");
  return colon != std::string_view::npos && colon + 1 < at && message[colon] == ':';
}

void compile_sources(const Language& language, const BuildJob& job) {
  const SlowNotice notice{"compiling " + std::filesystem::proximate(job.source()).string() +
                          " ..."};
  try {
    language.compile(job);
  } catch (const CompileError& error) {
    if (!blames_a_line(error.what()) && !language.least_program.empty())
      demand_working_compiler(language, job);
    throw;
  }
}

}  // namespace stepcheck
