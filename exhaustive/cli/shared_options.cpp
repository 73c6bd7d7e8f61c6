#include "exhaustive/cli/shared_options.hpp"

#include <random>

#include "exhaustive/cli/values.hpp"
#include "exhaustive/subject/lookup.hpp"
#include "exhaustive/sweep/engine.hpp"
#include "exhaustive/system/errors.hpp"

namespace stepcheck {

Options combined(std::initializer_list<Options> groups) {
  Options all;
  for (const Options& group : groups) all.insert(all.end(), group.begin(), group.end());
  return all;
}

Option seed_option() { return {"--seed", "N", "64 bits in decimal, or 'random'; default 1"}; }

std::uint64_t seed_of(const Arguments& arguments, std::optional<std::uint64_t> stored) {
  if (arguments.value("--seed") != "random") {
    return arguments.parsed("--seed", count_within<0, UINT64_MAX>).value_or(1);
  }
  if (stored) return *stored;
  std::random_device entropy;
  return (std::uint64_t{entropy()} << 32U) | entropy();
}

Option threads_option() { return {"--threads", "N", "Default: OMP_NUM_THREADS, or every core"}; }

int threads_of(const Arguments& arguments) {
  const auto threads = arguments.parsed("--threads", count_within<1, 1'024>);
  return threads ? static_cast<int>(*threads) : default_thread_count();
}

Option strict_option() { return {"--strict", "", "Demand the statement's exact layout"}; }

Layout layout_of(const Arguments& arguments) {
  return arguments.has("--strict") ? Layout::strict : Layout::lenient;
}

Options report_flags() {
  Options options;
  for (const ReportFormat& format : report_formats()) {
    options.push_back({std::string{format.option}, "FILE", std::string{format.help}});
  }
  return options;
}

Option save_failures_option() {
  return {"--save-failures", "DIR", "Keep each counterexample's input, output and standard error"};
}

Destinations destinations_of(const Arguments& arguments,
                             const std::vector<std::string>& files_in_use) {
  Destinations destinations{.failures_folder = arguments.value("--save-failures")};
  for (const ReportFormat& format : report_formats()) {
    if (const auto path = arguments.value(std::string{format.option})) {
      destinations.files.push_back({&format, *path == "/dev/stdout" ? "-" : *path});
    }
  }
  demand_usable(destinations, files_in_use);
  return destinations;
}

Option solver_option() { return {"--solver", "NAME", "Default: the problem's first"}; }

const SolverEntry& solver_of(const Problem& problem, const Arguments& arguments) {
  const auto name = arguments.value("--solver");
  return name ? solver_named(problem, *name) : problem.solvers().front();
}

Option scalar_option() { return {"--scalar", "", "Use no vector path; the results are the same"}; }

BuiltInOptions built_in_options_of(const Arguments& arguments) {
  return {.path = arguments.has("--scalar") ? Path::scalar : Path::vector_if_any,
          .hang_seconds = arguments.parsed("--time-limit", parse_seconds)};
}

Options program_flags() {
  return {{"--time-limit", "T", "CPU time for a case; default 1s, and more for Python and Java"},
          {"--memory-limit", "M", "Resident memory; default 1G"},
          {"--language", "NAME", "c, cpp, python, java or rust; default: by the file's ending"},
          {"--compile-flags", "FLAGS", "More flags for the compiler"},
          strict_option()};
}

ProgramOptions program_options_of(const Arguments& arguments) {
  const bool has_file = arguments.positionals.size() > 1;
  if (has_file == !arguments.command.empty()) {
    throw Refusal(has_file ? "give a program's file or a command after --, not both"
                           : "nothing to run: give a program's file, or a command after --");
  }
  return {.file = has_file ? arguments.positionals[1] : "",
          .command = arguments.command,
          .language = arguments.value("--language"),
          .compile_flags = arguments.value("--compile-flags"),
          .time_limit = arguments.parsed("--time-limit", parse_seconds),
          .memory_limit = arguments.parsed("--memory-limit", parse_bytes),
          .layout = layout_of(arguments)};
}

}  // namespace stepcheck
