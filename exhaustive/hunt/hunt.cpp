#include "exhaustive/hunt/hunt.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <mutex>

#include "exhaustive/hunt/beam.hpp"
#include "exhaustive/replay/counterexample.hpp"
#include "exhaustive/replay/replay_line.hpp"
#include "exhaustive/sweep/task.hpp"
#include "exhaustive/system/clock.hpp"
#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/names.hpp"
#include "exhaustive/system/phrases.hpp"
#include "exhaustive/system/signals.hpp"
#include "exhaustive/system/terminal.hpp"

namespace stepcheck {
namespace {

const SearchSpace& space_for(const Subject& subject) {
  const auto& spaces = subject.problem().search_spaces();
  const auto own = std::ranges::find(spaces, subject.traits().info.name, &SearchSpace::solver);
  return own == spaces.end() ? spaces.front() : *own;
}

class Hunt {
 public:
  Hunt(const Subject& subject, const HuntOptions& options)
      : subject_(subject),
        options_(options),
        report_(new_report("hunt", options.seed, options.threads)) {
    report_.options.time_seconds = options.seconds;
    row_.job = job_of(subject, "hunt");
  }

  Report run() && {
    std::atomic<std::uint64_t> next_restart = 0;
    const BeamObserver observer{.should_stop = [this] { return is_over(); },
                                .steps_most = [this] { return steps_most(); },
                                .offer = [this](const std::string& input) { measure(input); }};
#pragma omp parallel num_threads(options_.threads)
    {
      try {
        while (!is_over()) run_beam(space_for(subject_), options_.seed, next_restart++, observer);
      } catch (const Interrupted&) {
        broken_ = true;
      } catch (const std::exception& error) {
        broken_ = true;
        const std::lock_guard lock{mutex_};
        add_once(report_.faults, error.what());
      }
    }
    return finish();
  }

 private:
  [[nodiscard]] double elapsed() const { return now_seconds() - start_; }
  [[nodiscard]] bool is_over() const {
    return broken_ || interrupted() || elapsed() >= options_.seconds;
  }

  // Asked once a generation, which makes it the place to show progress too.
  std::uint64_t steps_most() {
    const std::lock_guard lock{mutex_};
    if (row_.tally.max_steps > steps_shown_ && elapsed() >= shown_at_ + 0.5) {
      steps_shown_ = row_.tally.max_steps;
      shown_at_ = elapsed();
      print_aside(fmt::format("best so far, after {}: {} on {}\n", describe_seconds(shown_at_),
                              count_of(steps_shown_, row_.job.step_name),
                              one_line(row_.worst_input)));
    }
    return row_.tally.max_steps;
  }

  void measure(const std::string& input) {
    if (is_over()) return;
    const Attempt attempt = subject_.attempt(input);
    const Trial& trial = attempt.trial;
    const std::lock_guard lock{mutex_};
    const std::uint64_t index = row_.tally.cases;
    row_.tally.add(Tally::of(index, {&trial.outcome, 1}));
    if (row_.tally.worst_index == index) row_.worst_input = input;
    const Kind kind = trial.verdict.kind;
    if (kind != Kind::pass) sightings_.try_emplace(kind, Sighting{kind, index, input, attempt});
    if (trial.paths_disagree && report_.faults.empty()) {
      report_.faults.push_back(disagreement_at(replay_line(options_.called_as, subject_, input)));
    }
  }

  Report finish() {
    row_.seconds = elapsed();
    if (row_.tally.cases > 0) {
      row_.ranges = {{0, 1, 1, row_.tally.cases}};
      row_.worst_replay = replay_line(options_.called_as, subject_, row_.worst_input);
      if (!broken_ && !interrupted()) row_.ending = Ending::time_share;
    }
    for (const auto& [kind, sighting] : sightings_) {
      row_.counterexamples.push_back(investigate(options_.called_as, subject_, sighting));
    }
    report_.rows = {row_};
    report_.seconds = elapsed();
    return std::move(report_);
  }

  const Subject& subject_;
  const HuntOptions& options_;
  double start_ = now_seconds();
  std::atomic<bool> broken_ = false;
  std::mutex mutex_;
  Report report_;
  Row row_;
  std::map<Kind, Sighting> sightings_;
  std::uint64_t steps_shown_ = 0;
  double shown_at_ = 0;
};

}  // namespace

Report hunt(const Subject& subject, const HuntOptions& options) {
  return Hunt{subject, options}.run();
}

}  // namespace stepcheck
