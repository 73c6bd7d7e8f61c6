#include "exhaustive/subject/subject.hpp"

#include "exhaustive/report/json.hpp"
#include "exhaustive/subject/lookup.hpp"
#include "exhaustive/system/supervisor.hpp"

namespace stepcheck {
namespace {

class BuiltIn final : public Subject {
 public:
  BuiltIn(const Problem& problem, const SubjectOptions& options)
      : Subject(problem), solver_(solver_named(problem.solvers(), options.solver)) {
    traits_ = {.info = solver_.info,
               .options = {.solver = options.solver,
                           .time_limit = options.time_limit,
                           .path = options.path},
               .time_limit = options.time_limit.value_or(solver_.info.is_slow() ? 60 : 10),
               .cases_per_second = 1e7,
               .in_process = true};
  }

  [[nodiscard]] Trial attempt(const std::string& input, const Turn& turn) const override {
    const auto run = [&] { return solver_.run_one(input, traits_.options.path); };
    return turn.worker ? run() : run_isolated(run, traits_.time_limit);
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
  return std::make_shared<BuiltIn>(problem, options);
}

Trial run_isolated(const std::function<Trial()>& run, double hang_seconds) {
  Trial trial;
  const auto crash = supervise({.hang_seconds = hang_seconds,
                                .work =
                                    [&](const WorkerSlot& slot) {
                                      slot.in_flight = 0;
                                      const Trial result = run();
                                      slot.in_flight = no_case;
                                      slot.send(pack(result));
                                    },
                                .receive = [&](std::string_view text) { unpack(text, trial); }});
  if (crash) trial = failed_trial(crash->kind, crash->message);
  trial.crashed = crash.has_value();
  return trial;
}

}  // namespace stepcheck
