// A user's program as a subject.
#include <atomic>

#include "exhaustive/program/language/build.hpp"
#include "exhaustive/program/warm/pursuit.hpp"
#include "exhaustive/subject/replay_line.hpp"
#include "exhaustive/subject/subject.hpp"
#include "exhaustive/system/child_process.hpp"
#include "properties/core/printable.hpp"

namespace stepcheck {
namespace {

SolverInfo info_of(const Problem& problem, const SubjectOptions& options) {
  const auto* const source = std::get_if<Source>(&options.what);
  return {
      .name = printable(source != nullptr ? source->path
                                          : joined(std::get<CommandLine>(options.what).words, " ")),
      .bound = problem.description().limit.steps};
}

// Empty if a part was cut out.
std::optional<std::string> replies_in(const std::string& transcript) {
  std::string replies;
  for (const std::string& line : lines_of(transcript)) {
    if (line.ends_with("...") || line.ends_with(" more lines")) return std::nullopt;
    if (line.starts_with("< ")) replies += line.substr(2) + "\n";
  }
  return replies;
}

class ProgramSubject final : public Subject {
 public:
  ProgramSubject(const Problem& problem, SubjectOptions options, int threads)
      : Subject(problem), executable_(program_of(problem, options), threads) {
    const Build& build = executable_.build();
    traits_ = {.info = info_of(problem, options),
               .options = options,
               .time_limit = build.time_limit(),
               .cases_per_second = cases_per_second(build, options.program),
               .runnable = build.succeeded(),
               .may_change = build.may_change(),
               .fingerprint = build.fingerprint(),
               .files = build.files(),
               .command = build.succeeded() ? build.command() : Words{}};
    options.program = program_of(problem, options).options;
    traits_.info.revision = revision_of(build, options);
  }

  [[nodiscard]] std::vector<Trial> attempt_all(Inputs inputs, Start start) const override {
    try {
      std::vector<Trial> trials = evaluate(inputs, *runs_cold_ ? Start::cold : start);
      Trial& last = trials.back();
      if (last.warm && !last.verdict.passed()) last = decide_cold(inputs[trials.size() - 1], last);
      return trials;
    } catch (const CompileError& error) {
      Trial trial = failed_trial(Kind::compile_error, "the program does not compile");
      trial.errors = error.what();
      return {trial};
    }
  }

  [[nodiscard]] Trial attempt_unconfirmed(const std::string& input) const override {
    return evaluate({&input, 1}, *runs_cold_ ? Start::cold : Start::warm).front();
  }

  [[nodiscard]] std::optional<Kind> ending_on(const std::string& input, Start start,
                                              double share) const override {
    return problem().ending_on(executable_, input, *runs_cold_ ? Start::cold : start, share);
  }

  [[nodiscard]] Timing timing_of(const Call& call, Start start) const override {
    const Result result = executable_.run({&call, 1}, *runs_cold_ ? Start::cold : start).front();
    return {result.cpu_seconds, !result.succeeded()};
  }

  [[nodiscard]] Names hints(const std::string& input, const Trial& trial) const override {
    const Build& build = executable_.build();
    if (trial.transcript.empty()) return build.hints(input, trial);
    // A run on a part of the replies could go wrong in another way.
    const auto replies = replies_in(trial.transcript);
    return replies ? build.hints(*replies, trial) : build.hints({}, {});
  }

 private:
  [[nodiscard]] std::vector<Trial> evaluate(Inputs inputs, Start start) const {
    if (traits_.options.seeks_a_time_out)
      return problem().evaluate_endings(executable_, inputs, start);
    return problem().evaluate(executable_, inputs, traits_.options.layout, start);
  }

  // For a warm run that ended well, so that only the problem could tell that it failed.
  [[nodiscard]] Trial decide_cold(const std::string& input, const Trial& warm) const {
    const auto run = [&](Start start) { return evaluate({&input, 1}, start).front(); };
    Trial cold = run(Start::cold);
    if (!cold.verdict.passed()) return cold;

    *runs_cold_ = true;
    const auto warm_seconds = [&] {
      const Trial again = run(Start::warm);
      return again.verdict.passed() ? std::optional{again.cpu_seconds} : std::nullopt;
    };
    const auto cold_seconds = [&] {
      cold = run(Start::cold);
      return cold.verdict.passed() ? std::optional{cold.cpu_seconds} : std::nullopt;
    };
    Notes notes =
        pursue(warm.verdict.kind, warm.verdict.message, executable_.warm_runs(), cold.cpu_seconds,
               executable_.limits().cpu_seconds, {warm_seconds, cold_seconds});
    cold.notes.merge(notes);
    return cold;
  }

  Executable executable_;
  std::shared_ptr<std::atomic<bool>> runs_cold_ = shared_with_forks<std::atomic<bool>>();
};

class Unavailable final : public Subject {
 public:
  Unavailable(const Problem& problem, const SubjectOptions& options, std::string why)
      : Subject(problem), why_(std::move(why)) {
    traits_ = {.info = info_of(problem, options),
               .options = options,
               .time_limit = 1,
               .cases_per_second = LanguageDefaults{}.cases_per_second,
               .runnable = false};
  }

  [[nodiscard]] std::vector<Trial> attempt_all(Inputs /*inputs*/, Start /*start*/) const override {
    throw Refusal(why_);
  }

 private:
  std::string why_;
};

}  // namespace

bool is_in_c_or_cpp(const Program& program) {
  try {
    return is_c_or_cpp(sources_of(program).language);
  } catch (const Refusal&) {
    return false;
  }
}

double cases_per_second(const Build& build, const ProgramOptions& options) {
  // Whether or not it is rewound in the end, so that --cold runs the same cases.
  constexpr double when_rewound = 100'000;
  const bool is_compiled = !build.may_change() && is_c_or_cpp(build.language());
  return is_compiled && !options.sanitize ? when_rewound : build.defaults().cases_per_second;
}

Program program_of(const Problem& problem, const SubjectOptions& options) {
  Program program{.options = options.program};
  if (const auto* source = std::get_if<Source>(&options.what)) program.what = *source;
  if (const auto* command = std::get_if<CommandLine>(&options.what)) program.what = *command;
  program.options = problem.options_for(program);
  return program;
}

std::shared_ptr<const Subject> make_subject(const Problem& problem, const SubjectOptions& options,
                                            int threads) {
  if (std::holds_alternative<BuiltIn>(options.what)) return built_in_subject(problem, options);
  return std::make_shared<ProgramSubject>(problem, options, threads);
}

Subjects make_subjects(const Problem& problem, const std::vector<SubjectOptions>& all, int threads,
                       bool each_alone) {
  std::vector<Program> programs;
  for (const SubjectOptions& options : all) {
    if (std::holds_alternative<Source>(options.what))
      programs.push_back(program_of(problem, options));
  }
  fill_build_cache(programs, threads);
  Subjects subjects;
  for (const SubjectOptions& options : all) {
    try {
      subjects.push_back(make_subject(problem, options, threads));
    } catch (const Refusal& refusal) {
      if (!each_alone) throw;
      subjects.push_back(std::make_shared<Unavailable>(problem, options, refusal.what()));
    }
  }
  return subjects;
}

}  // namespace stepcheck
