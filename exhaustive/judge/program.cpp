// A user's program as a subject, with a fresh process for each case, or a warm start.
#include "exhaustive/judge/program.hpp"

#include "exhaustive/judge/diagnosis.hpp"
#include "exhaustive/judge/warm/warm_starts.hpp"
#include "exhaustive/language/build.hpp"
#include "exhaustive/language/command.hpp"
#include "exhaustive/process/trouble.hpp"
#include "exhaustive/system/phrases.hpp"
#include "properties/core/printable.hpp"

namespace stepcheck {
namespace {

// The runners may be older than what `find_modules_here` has set.
Words search_paths() {
  Words assignments;
  for (const std::string name : {"CLASSPATH", "PYTHONPATH"}) {
    if (const char* const value = std::getenv(name.c_str()))
      assignments.push_back(name + "=" + value);
  }
  return assignments;
}

class Program final : public Subject {
 public:
  Program(const Problem& problem, const SubjectOptions& options, int threads);

  [[nodiscard]] Trial attempt(const std::string& input, const Turn& turn) const override;
  [[nodiscard]] std::uint64_t earlier_revision() const override {
    return build_.earlier_revision();
  }
  [[nodiscard]] Names hints(const std::string& input, const Trial& trial) const override {
    return build_.hints(input, trial);
  }

 private:
  [[nodiscard]] Limits limits_for(const Turn& turn) const;
  [[nodiscard]] Run run(const std::string& input, const Turn& turn) const;
  [[nodiscard]] Trial attempt_cold(const std::string& input, const Turn& turn) const;

  std::shared_ptr<const Runners> runners_;
  Build build_;
  // The command, after the assignments for its environment.
  Words words_ = search_paths();
  // Null if every case runs cold.
  std::unique_ptr<const WarmStarts> warm_starts_;
  std::shared_ptr<std::atomic<bool>> has_run_ = shared_with_forks<std::atomic<bool>>();
};

Program::Program(const Problem& problem, const SubjectOptions& options, int threads)
    : Subject(problem), runners_(Runners::for_threads(threads)), build_(options, runners_) {
  traits_ = {.info = {.name = printable(options.file.value_or(joined(options.command, " "))),
                      .revision = build_.revision(),
                      .bound = problem.description().limit.steps},
             .options = options,
             .time_limit = options.time_limit.value_or(build_.defaults().time_limit),
             .cases_per_second = build_.defaults().cases_per_second,
             .runnable = build_.succeeded(),
             .may_change = build_.may_change(),
             .fingerprint = build_.fingerprint(),
             .files = build_.files(),
             .command = build_.succeeded() ? build_.command() : Words{}};
  if (build_.succeeded() && !options.cold && !options.sanitize) {
    warm_starts_ = WarmStarts::of(words_, traits_.command, threads);
  }
  words_.insert(words_.end(), traits_.command.begin(), traits_.command.end());
}

Limits Program::limits_for(const Turn& turn) const {
  return {.cpu_seconds = turn.time_limit.value_or(traits_.time_limit),
          .memory_bytes = build_.memory_limit(),
          .output_bytes = turn.output_limit.value_or(Limits{}.output_bytes)};
}

Run Program::run(const std::string& input, const Turn& turn) const {
  Run run = runners_->at(turn.worker.value_or(0)).run(words_, limits_for(turn), input);
  *has_run_ = true;
  build_.demand_unchanged();
  demand_fair_run(traits_.command, run);
  return run;
}

Trial Program::attempt(const std::string& input, const Turn& turn) const {
  try {
    std::ignore = build_.command();
  } catch (const CompileError& error) {
    Trial trial = failed_trial(Kind::compile_error, "the program does not compile");
    trial.errors = error.what();
    return trial;
  }
  if (!warm_starts_ || !turn.may_run_warm) return attempt_cold(input, turn);
  const auto judge = [&](Run warm) {
    build_.demand_unchanged();
    return diagnose(problem(), input, std::move(warm), traits_.options.layout);
  };
  return warm_starts_->attempt({.input = input,
                                .worker = turn.worker.value_or(0),
                                .limits = limits_for(turn),
                                .run_cold = [&] { return attempt_cold(input, turn); },
                                .judge = judge});
}

Trial Program::attempt_cold(const std::string& input, const Turn& turn) const {
  // Until one run has ended, the program's files may still have to come from a slow disk.
  const bool is_first_start = !*has_run_;
  Run result = run(input, turn);
  const bool retried =
      is_first_start && (result.stop == Stop::cpu_time || result.stop == Stop::sleeping);
  if (retried) result = run(input, turn);
  if (ended_as_if_told_to(result)) demand_own_doing(result, run(input, turn));
  Trial trial = diagnose(problem(), input, std::move(result), traits_.options.layout);
  trial.retried = retried && trial.verdict.kind != Kind::time_limit;
  return trial;
}

}  // namespace

std::shared_ptr<const Subject> make_subject(const Problem& problem, const SubjectOptions& options,
                                            int threads) {
  if (options.solver && (options.file || !options.command.empty())) {
    throw Refusal("name one solver: --solver NAME, a program's file, or a command after --");
  }
  if (options.solver) return built_in_subject(problem, options);
  if (options.file.has_value() != options.command.empty()) {
    throw Refusal(options.file ? "give a program's file or a command after --, not both"
                               : "nothing to run: give a program's file, or a command after --");
  }
  if (!options.file) find_modules_here();
  return std::make_shared<Program>(problem, options, threads);
}

}  // namespace stepcheck
