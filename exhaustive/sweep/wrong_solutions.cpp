#include "exhaustive/sweep/wrong_solutions.hpp"

#include <algorithm>

#include "exhaustive/report/standing.hpp"
#include "exhaustive/sweep/programs.hpp"
#include "exhaustive/system/signals.hpp"

namespace stepcheck {
namespace {

// Throws whatever leaves open whether it can be caught.
std::optional<Counterexample> first_failure(const std::shared_ptr<const Subject>& program, const DomainChoice& choice, const SweepOptions& options) {
  std::vector<Task> tasks = choice.tasks_for(program);
  for (Task& task : tasks) task.ends_at_a_failure = true;
  const Report report = run_sweep(tasks, options);
  const std::string& name = program->traits().info.name;
  if (!report.stopped_by.empty()) throw Interrupted(report.stopped_by);
  if (!report.faults.empty()) throw std::runtime_error(report.faults.front());
  const Counterexample* const example = standings_of(report).front().example;
  if (example == nullptr) return std::nullopt;
  if (example->kind == Kind::compile_error) throw std::runtime_error(name + ": it does not compile, so it tests nothing");
  return *example;
}

}  // namespace

Names catch_wrong_solutions(const Problem& problem, const Selection& selection, const SubjectOptions& limits, SweepOptions options, Report& report) {
  const Names& files = problem.description().programs.wrong;
  if (files.empty() || interrupted()) return {};
  const double start = now_seconds();
  options.job.time_seconds.reset();
  options.shard = {};
  options.checkpoint = nullptr;
  // Their trouble is then told with their names.
  options.many_programs = true;
  std::vector choices{DomainChoice{problem, selection, report.seed, options.job}};
  if (!selection.domains.empty() || report.seed != 1 || options.job.samples || options.job.small_max != 0) {
    choices.emplace_back(problem, Selection{}, 1, JobOptions{});
  }
  Names inputs;
  const auto try_to_catch = [&](const std::shared_ptr<const Subject>& program) {
    std::optional<Counterexample> example;
    for (std::size_t at = 0; at < choices.size() && !example; ++at) example = first_failure(program, choices[at], options);
    CanaryResult& canary = report.canaries.emplace_back(CanaryResult{problem.description().name, program->traits().info.name, Kind::wrong_answer});
    if (!example) return;
    canary = {canary.problem, canary.solver, example->kind, true, example->shrunk_input, example->replay};
    inputs.push_back(example->files[example->files.contains(".shrunk.in") ? ".shrunk.in" : ".in"]);
  };
  guarded(report, report.faults, [&] {
    for (const auto& program : make_programs(problem, files, limits, options.threads)) {
      if (!interrupted()) guarded(report, report.faults, [&] { try_to_catch(program); });
    }
    throw_if_interrupted();
  });
  report.seconds += now_seconds() - start;
  return inputs;
}

}  // namespace stepcheck
