#include "exhaustive/judge/program_subject.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <mutex>

#include "exhaustive/judge/warden_pool.hpp"
#include "exhaustive/system/clock.hpp"
#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/signals.hpp"

namespace stepcheck {
namespace {

constexpr int time_outs_in_full = 4;
constexpr double shrinking_seconds_max = 15;

class ProgramSubject final : public Subject {
 public:
  ProgramSubject(const Problem& problem, SubjectTraits traits, ProgramSetup setup)
      : Subject(problem, std::move(traits)), setup_(std::move(setup)) {
    for (int number = 0; number < setup_.threads && setup_.built.command; ++number) {
      wardens_.add(std::make_unique<Warden>(
          Launch{.words = *setup_.built.command,
                 .memory_bytes_max = setup_.limits.memory_bytes,
                 .scratch_folder = fmt::format("{}/case-{}", setup_.folder->path(), number),
                 .finds_modules_here = setup_.is_command}));
    }
  }

  void run_block(const CaseSource& source, std::uint64_t first,
                 std::atomic<std::uint64_t>& /*in_flight*/, BlockResult& result) const override {
    for (Outcome& outcome : result.outcomes) {
      const Limits limits = limits_in_a_sweep();
      Attempt attempt = run_case(problem().input_at(source, first++), limits);
      if (attempt.trial.verdict.kind == Kind::time_limit &&
          limits.cpu_seconds < setup_.limits.cpu_seconds) {
        attempt.trial.notes["cut-short"] = fmt::format(
            "after {} time-outs, slow cases were stopped sooner, so not all that are counted as "
            "time-limit may be",
            time_outs_in_full);
      }
      outcome = attempt.trial.outcome;
      result.attempts.push_back(std::move(attempt));
    }
  }

  [[nodiscard]] Attempt attempt(const std::string& input) const override {
    const double start = now_seconds();
    Attempt attempt = run_case(input, setup_.limits);
    const std::lock_guard lock{mutex_};
    attempt_seconds_ += now_seconds() - start;
    return attempt;
  }

  [[nodiscard]] std::size_t shrink_budget(Kind kind) const override {
    const std::lock_guard lock{mutex_};
    if (kind == Kind::compile_error || attempt_seconds_ > shrinking_seconds_max) return 0;
    return is_costly_to_repeat(kind) ? 4 : 2'000;
  }

 private:
  // A domain of up to 100 cases always runs in full. For a program that has failed by now anyway,
  // that must not take the whole limit a hundred times over.
  [[nodiscard]] Limits limits_in_a_sweep() const {
    const std::lock_guard lock{mutex_};
    Limits limits = setup_.limits;
    if (time_outs_ >= time_outs_in_full && !setup_.time_limit_given) {
      limits.cpu_seconds =
          std::clamp(3 * slowest_in_time_seconds_, limits.cpu_seconds / 10, limits.cpu_seconds);
    }
    return limits;
  }

  [[nodiscard]] Attempt run_case(const std::string& input, const Limits& limits) const {
    if (interrupted()) throw Interrupted{};
    if (!setup_.built.command) {
      return {failed_trial(Kind::compile_error, "the program does not compile"),
              setup_.built.errors};
    }
    const WardenPool::Loan warden = wardens_.borrow();
    const auto run = [&] {
      return diagnose(problem(), input, warden->run(input, limits.cpu_seconds), limits);
    };
    // A cold start or a busy moment must fail no right program; once one has failed, why wait?
    const bool may_retry = time_outs_ == 0;
    Attempt attempt = run();
    if (may_retry && attempt.trial.verdict.kind == Kind::time_limit) attempt = run();

    const std::lock_guard lock{mutex_};
    if (attempt.trial.verdict.kind == Kind::time_limit) {
      ++time_outs_;
    } else {
      slowest_in_time_seconds_ = std::max(slowest_in_time_seconds_, attempt.cpu_seconds);
    }
    return attempt;
  }

  ProgramSetup setup_;
  mutable WardenPool wardens_;
  mutable std::atomic<int> time_outs_ = 0;
  // For the two below.
  mutable std::mutex mutex_;
  mutable double slowest_in_time_seconds_ = 0;
  mutable double attempt_seconds_ = 0;
};

}  // namespace

std::shared_ptr<const Subject> program_subject(const Problem& problem, SubjectTraits traits,
                                               ProgramSetup setup) {
  return std::make_shared<ProgramSubject>(problem, std::move(traits), std::move(setup));
}

}  // namespace stepcheck
