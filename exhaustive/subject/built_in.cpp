// A solver that is compiled into the harness, as a subject.
#include "exhaustive/report/json.hpp"
#include "exhaustive/subject/subject.hpp"
#include "exhaustive/system/supervisor.hpp"

namespace stepcheck {
namespace {

class BuiltInSubject final : public Subject {
 public:
  BuiltInSubject(const Problem& problem, const SubjectOptions& options)
      : Subject(problem),
        solver_(named(problem.solvers(), "solver", std::get<BuiltIn>(options.what).solver,
                      [](const BuiltInSolver& one) { return one.info.name; })) {
    const std::optional<double> time_limit = options.program.time_limit;
    traits_ = {.info = solver_.info,
               .options = {options.what, {.time_limit = time_limit}, options.path},
               .time_limit = time_limit.value_or(solver_.info.is_slow() ? 60 : 10),
               .cases_per_second = 1e7};
  }

  [[nodiscard]] std::vector<Trial> attempt_all(Inputs inputs, Start /*start*/) const override {
    return {solver_.run_one(inputs.front(), traits_.options.path)};
  }

  [[nodiscard]] Trial attempt_unconfirmed(const std::string& input) const override {
    return attempt_all({&input, 1}, Start::warm).front();
  }

  VectorCheck run_block(const Block& block, std::span<Outcome> outcomes) const override {
    return solver_.run_block(block, traits_.options.path, outcomes);
  }

 private:
  const BuiltInSolver& solver_;
};

}  // namespace

std::shared_ptr<const Subject> built_in_subject(const Problem& problem,
                                                const SubjectOptions& options) {
  return std::make_shared<BuiltInSubject>(problem, options);
}

// A built-in solver runs in a child process, where a crash is a runtime-error and a hang a
// time-limit.
Trial Subject::attempt(const std::string& input, Start start) const {
  const auto run = [&] { return attempt_all({&input, 1}, start).front(); };
  if (!is_built_in()) return run();
  const auto work = [&](const WorkerSlot& slot) {
    slot.in_flight = 0;
    const Trial result = run();
    slot.in_flight = no_case;
    slot.send(pack(result));
  };
  Trial trial;
  const auto crash = supervise({.hang_seconds = traits_.time_limit,
                                .work = work,
                                .receive = [&](std::string_view text) { unpack(text, trial); }});
  if (crash) trial = failed_trial(crash->kind, crash->message);
  trial.crashed = crash.has_value();
  return trial;
}

}  // namespace stepcheck
