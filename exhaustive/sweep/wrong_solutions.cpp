#include "exhaustive/sweep/wrong_solutions.hpp"

#include <algorithm>

#include "exhaustive/report/standing.hpp"
#include "exhaustive/sweep/programs.hpp"
#include "exhaustive/system/signals.hpp"

namespace stepcheck {
namespace {

constexpr std::uint64_t seeds_max = 4;

// Throws whatever leaves open whether it can be caught.
std::optional<Counterexample> first_failure(std::vector<Task> tasks, const SweepOptions& options) {
  for (Task& task : tasks) task.ends_at_a_failure = true;
  const Report report = run_sweep(tasks, options);
  const std::string& name = tasks.front().job.solver;
  if (!report.stopped_by.empty()) throw Interrupted(report.stopped_by);
  if (!report.faults.empty()) throw std::runtime_error(report.faults.front());
  const Counterexample* const example = standings_of(report).front().example;
  if (example == nullptr) return std::nullopt;
  if (example->kind == Kind::compile_error)
    throw std::runtime_error(name + ": it does not compile, so it tests nothing");
  return *example;
}

// The cases of the run at hand, the default ones, and then more samples from fixed seeds.
std::vector<DomainChoice> rounds_of(const Problem& problem, const Selection& selection,
                                    std::uint64_t seed, const JobOptions& job) {
  std::vector rounds{DomainChoice{problem, selection, seed, job}};
  for (std::uint64_t fixed_seed = 1; fixed_seed <= seeds_max; ++fixed_seed)
    rounds.emplace_back(problem, Selection{}, fixed_seed, JobOptions{});
  return rounds;
}

std::optional<Counterexample> try_rounds(const std::shared_ptr<const Subject>& program,
                                         const std::vector<DomainChoice>& rounds,
                                         const SweepOptions& options) {
  std::vector<Task> done;
  const auto has_run = [&](const Task& task) {
    return std::ranges::any_of(done, [&](const Task& other) {
      return task.job == other.job && (task.seed == other.seed || !task.domain.sampled());
    });
  };
  for (const DomainChoice& round : rounds) {
    std::vector<Task> tasks = round.tasks_for(program);
    std::erase_if(tasks, has_run);
    if (tasks.empty()) continue;
    if (auto example = first_failure(tasks, options)) return example;
    done.insert(done.end(), tasks.begin(), tasks.end());
  }
  return std::nullopt;
}

}  // namespace

Names catch_wrong_solutions(const Problem& problem, const Selection& selection,
                            const SubjectOptions& limits, SweepOptions options, Report& report) {
  const Names& files = problem.description().programs.wrong;
  if (files.empty() || interrupted()) return {};
  const double start = now_seconds();
  options.job.time_seconds.reset();
  options.shard = {};
  options.checkpoint = nullptr;
  // Their trouble is then told with their names.
  options.many_programs = true;
  const std::vector<DomainChoice> rounds = rounds_of(problem, selection, report.seed, options.job);
  Names inputs;
  const auto try_to_catch = [&](const std::shared_ptr<const Subject>& program) {
    std::optional<Counterexample> example = try_rounds(program, rounds, options);
    CanaryResult& canary = report.canaries.emplace_back(
        CanaryResult{problem.description().name, program->traits().info.name, Kind::wrong_answer});
    if (!example) return;
    canary = {canary.problem, canary.solver,         example->kind,
              true,           example->shrunk_input, example->replay};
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
