#include "exhaustive/sweep/sweep.hpp"

#include <sys/wait.h>

#include <algorithm>

#include "exhaustive/judge/diagnosis.hpp"
#include "exhaustive/judge/program.hpp"
#include "exhaustive/sweep/engine.hpp"

namespace stepcheck {
namespace {

// Takes the canary for a program that prints its plan, and exits with 1 where it throws.
bool is_caught_as_a_program(const Task& task, std::uint64_t index, Kind expected) {
  const std::string input = task.input_at(index);
  const Trial direct = task.subject->attempt(input, {});
  Run run{.output = direct.output};
  if (direct.verdict.kind == Kind::runtime_error) run.status = W_EXITCODE(1, 0);
  if (direct.verdict.cut_off) run.stop = Stop::output;
  Verdict verdict = diagnose(task.subject->problem(), input, run, Layout::strict).verdict;
  hold_to_bound(verdict, {task.job.step_name, task.job.bound});
  return verdict.kind == (direct.verdict.cut_off ? Kind::output_limit : expected);
}

bool is_caught(const Problem& problem, const BuiltInSolver& canary, Path path) {
  const auto& [kind, domain] = *canary.expected;
  const Task task = make_task(make_subject(problem, {.solver = canary.info.name, .path = path}),
                              domain_named(problem.domains(), domain), 1, {}, 8);
  const Row row = run_first_cases(task, 8);
  const auto failure = row.tally.failure_kinds.find(kind);
  return failure != row.tally.failure_kinds.end() && !row.tally.vector.first_disagreement &&
         !row.crash && is_caught_as_a_program(task, failure->second.first_index, kind);
}

}  // namespace

void run_canaries(const Problems& problems, Path path, Report& report) {
  // They are built on the right solvers, so they mean nothing once one has crashed or hung.
  if (std::ranges::any_of(report.rows, [](const Row& row) { return row.crash.has_value(); }))
    return;
  guarded(report, report.faults, [&] {
    for (const Problem* problem : problems) {
      for (const BuiltInSolver& solver : problem->solvers()) {
        if (!solver.expected) continue;
        const bool caught = is_caught(*problem, solver, path);
        report.canaries.push_back(
            {problem->description().name, solver.info.name, solver.expected->kind, caught});
      }
    }
  });
}

}  // namespace stepcheck
