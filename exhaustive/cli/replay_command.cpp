#include <fmt/core.h>

#include "exhaustive/cli/input.hpp"
#include "exhaustive/cli/shared_options.hpp"
#include "exhaustive/cli/values.hpp"
#include "exhaustive/replay/narration.hpp"
#include "exhaustive/subject/lookup.hpp"
#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/signals.hpp"
#include "exhaustive/system/terminal.hpp"

namespace stepcheck {
namespace {

std::string indexed_input(const Problem& problem, const Arguments& arguments) {
  const auto name = arguments.value("--domain");
  const auto index = arguments.parsed("--index", count_within<0, UINT64_MAX>);
  if (!name || !index) {
    throw Refusal("name the case: --input 'TEXT', or --domain NAME --seed N --index I");
  }
  if (arguments.value("--seed") == "random")
    throw Refusal("replay needs the seed that was printed");
  const DomainInfo& domain = domain_named(problem, *name);
  // A larger `small` only adds cases at its end, so the largest serves for every index.
  const DomainOptions options{
      seed_of(arguments),
      arguments.parsed("--small-max", count_within<1, small_max_limit>).value_or(small_max_limit)};
  if (!domain.sampled() && *index >= domain.size(options)) {
    throw Refusal(fmt::format("--index {} is past the end of {}, whose last index is {}", *index,
                              domain.name, domain.size(options) - 1));
  }
  return problem.input_at({domain.name, options}, *index);
}

std::string input_of(const Problem& problem, const Arguments& arguments) {
  auto text = arguments.value("--input");
  if (!text) return indexed_input(problem, arguments);
  if (arguments.has("--domain") || arguments.has("--index")) {
    throw Refusal("give --input, or --domain and --index, not both");
  }
  // As pasted from a JSON report.
  for (auto at = text->find("\\n"); at != std::string::npos; at = text->find("\\n", at)) {
    text->replace(at, 2, "\n");
  }
  return legal_input(problem, *text);
}

std::shared_ptr<const Subject> subject_of(const Problem& problem, const Arguments& arguments) {
  const auto solver = arguments.value("--solver");
  const bool has_program = arguments.positionals.size() > 1 || !arguments.command.empty();
  if (solver.has_value() == has_program) {
    throw Refusal("name one solver: --solver NAME, a program's file, or a command after --");
  }
  if (!solver) {
    return prepare_program(problem, locate_program(program_options_of(arguments)), 1).subject;
  }
  return built_in(problem, solver_named(problem, *solver).info, built_in_options_of(arguments));
}

int replay_case(const Arguments& arguments) {
  catch_interrupts();
  const Problem& problem = problem_named(arguments.positionals[0]);
  const std::string input = input_of(problem, arguments);
  const auto subject = subject_of(problem, arguments);
  const Attempt attempt = subject->attempt(input);
  print(narrate(*subject, input, attempt, arguments.has("--all-moves")));
  if (attempt.trial.paths_disagree) return exit_code(Status::error);
  return exit_code(attempt.trial.verdict.passed() ? Status::pass : Status::fail);
}

}  // namespace

Command replay_command() {
  return {
      .name = "replay",
      .usage = "PROBLEM [FILE] [OPTIONS] [-- COMMAND...]",
      .summary = "Show one case move by move",
      .positionals_min = 1,
      .positionals_max = 2,
      .takes_command = true,
      .options = combined({{{"--solver", "NAME", "A built-in solver, in place of a program"},
                            {"--input", "TEXT", "The case as a whole input file"},
                            {"--domain", "NAME", "With --seed and --index: a case of a sweep"},
                            {"--seed", "N", "The sweep's seed; default 1"},
                            {"--index", "I", "Counted from 0"},
                            {"--small-max", "N", "Not needed: an index is the same case in any"},
                            {"--all-moves", "", "Do not leave out the middle of a long plan"},
                            {"--threads", "N", "Not needed: one case takes one thread"},
                            scalar_option()},
                           program_flags()}),
      .examples = {"replay squid --solver nearest --input '1 4 6'",
                   "replay squid --solver nearest --domain uniform --seed 7 --index 123456",
                   "replay bishop mine.cpp --input '1  4 4'"},
      .run = replay_case};
}

}  // namespace stepcheck
