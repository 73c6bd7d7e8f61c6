// The commands that run one case: `replay` and `solve`.
#include <fmt/format.h>

#include "exhaustive/cli/commands.hpp"
#include "exhaustive/folder/open.hpp"
#include "exhaustive/judge/program.hpp"
#include "exhaustive/judge/solutions.hpp"
#include "exhaustive/replay/narration.hpp"
#include "exhaustive/subject/lookup.hpp"
#include "exhaustive/subject/tests.hpp"
#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/files.hpp"
#include "exhaustive/system/signals.hpp"
#include "exhaustive/system/terminal.hpp"

namespace stepcheck {
namespace {

std::string indexed_input(const Problem& problem, const Options& options) {
  if (!options.domain || !options.index) {
    throw Refusal(
        "name the case: --input 'TEXT', --input-file FILE, or --domain NAME --seed N --index I");
  }
  if (options.seed.random) throw Refusal("replay needs the seed that was printed");
  const auto domains = *options.domain == "tests" ? domains_with_tests(problem) : problem.domains();
  const Domain& domain = domain_named(domains, *options.domain);
  if (domain.search)
    throw Refusal("the cases of " + domain.name + " are searched for, so only --input names one");
  // A domain only grows at its end, so the largest scale serves for every index.
  const std::uint64_t scale = options.job.small_max != 0 ? options.job.small_max : scale_max;
  // A folder's small inputs are listed only as far as is needed, which also finds their end.
  const bool finds_its_end = domain.scale_for && problem.description().location;
  if (!domain.sampled() && !finds_its_end && *options.index >= domain.size(scale)) {
    throw Refusal(fmt::format("--index {} is past the end of {}, whose last index is {}",
                              *options.index, domain.name, domain.size(scale) - 1));
  }
  std::string input = domain.input_at(options.seed.value, *options.index);
  if (const auto objection = problem.objection_to(input))
    throw Refusal("that is no case: " + *objection);
  return input;
}

std::string input_of(const Problem& problem, const Options& options) {
  if (!options.input && !options.input_file) return indexed_input(problem, options);
  if (options.domain || options.index)
    throw Refusal("give --input, or --domain and --index, not both");
  if (options.input && options.input_file) throw Refusal("give --input or --input-file, not both");
  if (options.input_file) return read_input_file(problem, *options.input_file);
  std::string text = *options.input;
  // As pasted from a JSON report.
  for (auto at = text.find("\\n"); at != std::string::npos; at = text.find("\\n", at)) {
    text.replace(at, 2, "\n");
  }
  return legal_input(problem, text);
}

}  // namespace

int replay_case(const Options& options) {
  const auto opened = open_problem(options.problem);
  const Problem& problem = *opened;
  const std::string input = input_of(problem, options);
  catch_interrupts();
  const SubjectOptions who = options_in(problem, options.subject);
  if (!who.solver && !who.file && who.command.empty()) {
    throw Refusal("name one solver: --solver NAME, a program's file, or a command after --");
  }
  const auto subject = make_subject(problem, who);
  const Trial trial = subject->attempt(input, {});
  print(narrate(*subject, input, trial, options.all_moves));
  if (trial.paths_disagree) return exit_code(Status::error);
  return exit_code(trial.verdict.passed() ? Status::pass : Status::fail);
}

int solve_input(const Options& options) {
  if (names_a_problem_folder(options.problem))
    throw Refusal("solve takes a built-in problem; replay runs a folder's solutions");
  const Problem& problem = problem_named(options.problem);
  const BuiltInSolver& solver = solver_named(problem.solvers(), options.subject.solver);
  const std::string& name = solver.info.name;
  const std::string input = legal_input(problem, read_file("-", text_bytes_max));
  const Trial trial =
      make_subject(problem, {.solver = name, .path = Path::scalar})->attempt(input, {});
  print(trial.output);
  if (trial.verdict.passed()) {
    if (name == problem.description().best_solver && trial.outcome.claim != Claim::shortest) {
      warn("the search ran out of its budget, so this plan may not be the shortest");
    }
    return 0;
  }
  warn(fmt::format("this answer fails with {}: {}", name_of(trial.verdict.kind),
                   trial.verdict.message));
  // A canary's wrong answer is what was asked for, so that it can stand in for a wrong program.
  const bool as_asked = solver.expected && ended_properly(trial.verdict.kind);
  return exit_code(as_asked ? Status::pass : Status::fail);
}

}  // namespace stepcheck
