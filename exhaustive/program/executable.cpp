#include "exhaustive/program/executable.hpp"

#include <cstdlib>

#include "exhaustive/program/dialogue.hpp"
#include "exhaustive/program/language/build.hpp"
#include "exhaustive/program/language/command.hpp"
#include "exhaustive/program/runner/trouble.hpp"
#include "exhaustive/program/warm/short_cut.hpp"
#include "exhaustive/program/warm/warm_runner.hpp"
#include "exhaustive/system/clock.hpp"
#include "properties/core/printable.hpp"

namespace stepcheck {
namespace {

// A batch ends after this, so that its caller can stop in time, and holds little.
constexpr double batch_seconds = 0.1;
constexpr std::uint64_t batch_bytes = 16 * mebibyte;

// The runners may be older than what `find_modules_here` has set.
Words search_paths() {
  Words assignments;
  for (const std::string name : {"CLASSPATH", "PYTHONPATH"}) {
    if (const char* const value = std::getenv(name.c_str()))
      assignments.push_back(name + "=" + value);
  }
  return assignments;
}

// A call that gets less time wants no verdict, so it need not tell a hog from a slow program.
Limits limits_for(const Call& call, Limits limits) {
  if (call.cpu_seconds) {
    limits.cpu_seconds = *call.cpu_seconds;
    limits.overtime_seconds = 0;
  }
  return limits;
}

}  // namespace

struct Executable::State {
  State(const Program& program, int threads);

  [[nodiscard]] Run start(const Call& call) const;
  [[nodiscard]] std::optional<Talker> warm_talker(const Call& call) const;
  [[nodiscard]] bool can_start_warm(const Call& call) const;
  [[nodiscard]] Talk relay_for(const Call& call, Start how) const;
  [[nodiscard]] Run talk(const Call& call) const;
  [[nodiscard]] std::vector<Run> talk_warm(std::span<const Call> calls) const;
  [[nodiscard]] static Run with_dialogue(Talk talk, const Partner& partner);
  [[nodiscard]] Result run_cold(const Call& call) const;
  [[nodiscard]] std::vector<WarmResult> run_warm(std::span<const Call> calls) const;

  std::shared_ptr<const Runners> runners;
  Build build;
  std::string language = build.language() == nullptr ? "" : build.language()->name;
  Limits limits;
  // The command, after the assignments for its environment.
  Words words = search_paths();
  std::unique_ptr<const WarmRunner> warm_runner;
  ShortCut short_cut{{.limits = limits,
                      .cold = [this](const Call& call) { return run_cold(call); },
                      .warm = [this](std::span<const Call> calls) { return run_warm(calls); },
                      .end_parent = [this] { warm_runner->end_parent(); }}};
  std::shared_ptr<std::atomic<bool>> has_run = shared_with_forks<std::atomic<bool>>();
};

Executable::State::State(const Program& program, int threads)
    : runners(Runners::for_threads(threads)),
      build(program, runners),
      limits{.cpu_seconds = build.time_limit(),
             .memory_bytes = build.memory_limit(),
             .output_bytes = program.options.output_limit.value_or(Limits{}.output_bytes),
             .stack_bytes = stack_bytes_for(build.memory_limit()),
             .answers_are_short = !program.options.of_a_folder} {
  if (!build.succeeded()) return;
  if (!program.options.cold && !program.options.sanitize) {
    warm_runner = interpreter_runner(words, build.command(), threads);
    if (!warm_runner) warm_runner = rewinding_runner(words, build.command(), threads);
  }
  if (warm_runner && warm_runner->runners() == nullptr) warm_runner.reset();
  if (!warm_runner) short_cut.close();
  words = concatenated({words, build.command()});
}

Run Executable::State::start(const Call& call) const {
  const Limits own = limits_for(call, limits);
  Run run =
      call.partner != nullptr ? talk(call) : runners->at(current_worker()).call(words, own, call);
  *has_run = true;
  build.demand_unchanged();
  demand_fair_run(build.command(), run);
  return run;
}

std::optional<Talker> Executable::State::warm_talker(const Call& call) const {
  return warm_runner ? warm_runner->talker(limits, call) : std::nullopt;
}

bool Executable::State::can_start_warm(const Call& call) const {
  if (call.partner == nullptr) return true;
  const State& other = *call.partner->interactor->state_;
  return warm_runner && (warm_runner->is_wired_to(other.warm_runner.get(), call.partner->rules) ||
                         warm_talker(call) || other.warm_talker(call));
}

Talk Executable::State::relay_for(const Call& call, Start how) const {
  const Partner& partner = *call.partner;
  const State& other = *partner.interactor->state_;
  const std::size_t worker = current_worker();
  const auto own = how == Start::warm ? warm_talker(call) : std::nullopt;
  auto its = how == Start::warm ? other.warm_talker(partner.call) : std::nullopt;
  // There may be too few descriptors for two warm parents.
  if (own && its && &own->runner == &its->runner) its.reset();
  return relay(
      own.value_or(Talker{runners->at(worker), words, limits, call}),
      its.value_or(Talker{runners->partner_at(worker), other.words, other.limits, partner.call}),
      partner.rules, runners->folder() + "/talk-" + std::to_string(worker));
}

Run Executable::State::talk(const Call& call) const {
  Talk talk = relay_for(call, Start::cold);
  const Build& its_build = call.partner->interactor->build();
  its_build.demand_unchanged();
  if (talk.interactor) demand_fair_run(its_build.command(), *talk.interactor);
  return with_dialogue(std::move(talk), *call.partner);
}

std::vector<Run> Executable::State::talk_warm(std::span<const Call> calls) const {
  const State& other = *calls.front().partner->interactor->state_;
  std::vector<Talk> talks;
  if (warm_runner->is_wired_to(other.warm_runner.get(), calls.front().partner->rules)) {
    talks = warm_runner->talk(calls, limits, *other.warm_runner, other.limits);
  } else {
    talks.push_back(relay_for(calls.front(), Start::warm));
  }
  other.build.demand_unchanged();
  std::vector<Run> runs;
  runs.reserve(talks.size());
  for (Talk& talk : talks) {
    const auto& its = talk.interactor;
    if (its && its->doubt.front() != '\0')
      talk.solution.give_up(std::string{"of its interactor, "} + its->doubt.data());
    if (talk.solution.start_error != 0 || (its && its->start_error != 0))
      talk.solution.give_up("a side of the dialogue cannot be started");
    runs.push_back(with_dialogue(std::move(talk), *calls[runs.size()].partner));
  }
  return runs;
}

Run Executable::State::with_dialogue(Talk talk, const Partner& partner) {
  const State& other = *partner.interactor->state_;
  Dialogue dialogue{.ended_in_yes = talk.interactor && partner.rules.is_yes(*talk.interactor),
                    .is_deadlock = talk.solution.stop == Stop::deadlock,
                    .is_cut_off = talk.sent.queries > partner.rules.queries_max,
                    .solution_ended_first = talk.solution_ended_first,
                    .sent = talk.sent,
                    .transcript = std::move(talk.transcript),
                    .last_lines = std::move(talk.last_lines)};
  if (talk.interactor) dialogue.interactor = result_of(std::move(*talk.interactor), other.language);
  talk.solution.dialogue = std::make_shared<Dialogue>(std::move(dialogue));
  return std::move(talk.solution);
}

Result Executable::State::run_cold(const Call& call) const {
  // Only an interpreter or a virtual machine has work to do that later starts are spared.
  const auto is_late = [&](const Run& run) {
    return run.stop == Stop::sleeping ||
           (run.stop == Stop::cpu_time && !is_c_or_cpp(build.language()));
  };
  // Until one run has ended, the program's files may still have to come from a slow disk.
  const bool is_first_start = !*has_run;
  Run run = start(call);
  const bool retried = is_first_start && is_late(run) && !call.cpu_seconds;
  if (retried) run = start(call);
  if (ended_as_if_told_to(run)) demand_own_doing(run, start(call));
  Result result = result_of(std::move(run), language);
  result.retried = retried && result.kind != Kind::time_limit;
  return result;
}

std::vector<WarmResult> Executable::State::run_warm(std::span<const Call> calls) const {
  const Limits own = limits_for(calls.front(), limits);
  std::vector<Run> runs =
      calls.front().partner != nullptr ? talk_warm(calls) : warm_runner->run(calls, own);
  build.demand_unchanged();
  std::vector<WarmResult> results(runs.size());
  for (auto result = results.begin(); Run & run : runs) {
    if (run.stop == Stop::wall_time) run.give_up("the machine is too busy");
    if (lost_a_thread(run)) run.cast_doubt("a thread of it ends with an exception");
    if (run.doubt.front() != '\0') result->doubt = printable(run.doubt.data());
    if (!run.given_up) result->result = result_of(std::move(run), language);
    ++result;
  }
  return results;
}

Executable::Executable(const Program& program, int threads) {
  if (std::holds_alternative<CommandLine>(program.what)) find_modules_here();
  state_ = std::make_unique<State>(program, threads);
}

Executable::~Executable() = default;

const Build& Executable::build() const { return state_->build; }
const Limits& Executable::limits() const { return state_->limits; }
std::uint64_t Executable::warm_runs() const { return state_->short_cut.passes(); }

std::vector<Result> Executable::run(std::span<const Call> calls, Start start) const {
  std::ignore = state_->build.command();
  std::vector<Result> results;
  results.reserve(calls.size());
  const double end = now_seconds() + batch_seconds;
  for (std::uint64_t bytes = 0; results.size() < calls.size();) {
    std::size_t done = results.size();
    if (start == Start::warm && state_->can_start_warm(calls[done])) {
      try {
        state_->short_cut.run(calls.subspan(done), results);
      } catch (const std::runtime_error&) {
        // The cases before the trouble count. The next batch begins with its case.
        if (results.empty()) throw;
        break;
      }
    } else {
      results.push_back(state_->run_cold(calls[done]));
    }
    for (; done < results.size(); ++done)
      bytes += results[done].output.size() + results[done].errors.size();
    if (results.back().kind != Kind::pass || bytes > batch_bytes || now_seconds() > end) break;
  }
  return results;
}

}  // namespace stepcheck
