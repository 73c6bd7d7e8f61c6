#include "exhaustive/sweep/hunt.hpp"

#include <algorithm>
#include <mutex>
#include <set>

#include "exhaustive/hunt/beam.hpp"
#include "exhaustive/hunt/climb.hpp"
#include "exhaustive/report/json.hpp"
#include "exhaustive/system/clock.hpp"
#include "exhaustive/system/signals.hpp"
#include "exhaustive/system/supervisor.hpp"
#include "properties/core/hash.hpp"

namespace stepcheck {
namespace {

// The rule is learned anew after this many restarts, from the answers that it got wrong too.
constexpr std::uint64_t restarts_per_round = short_hunt_restarts / 2;
constexpr std::size_t examples_max = 1'000;

class Hunt {
 public:
  Hunt(Task task, StoppingPolicy& policy, const EngineOptions& options, Row& row)
      : task_(std::move(task)), policy_(policy), options_(options), row_(row) {
    task_.domain.input_at = [this](std::uint64_t /*seed*/, std::uint64_t index) {
      return batch_.at(index - batch_first_).input;
    };
  }

  void run(Effort effort) {
    if (task_.domain.search->mutate) climber_.emplace(*task_.domain.search, task_.seed);
    const std::uint64_t budget = case_budget(*task_.subject, task_.domain);
    std::vector<Candidate> probes(climber_ ? budget / 4 + 1
                                           : std::clamp<std::uint64_t>(budget, 100, 600));
    for (std::size_t at = 0; at < probes.size(); ++at) {
      probes[at].input = task_.domain.search->probe(task_.seed, at);
    }
    // However slow the subject is, half of the time is left for the search.
    try_inputs(probes, (now_seconds() + options_.deadline) / 2);
    const bool probed_in_full = row_.tally.drawn() == batch_.size();
    if (effort == Effort::for_the_worst_case && may_go_on()) policy_.lift_failure_limit();

    climber_ ? climb(effort == Effort::fixed ? budget : UINT64_MAX)
             : run_beams(effort == Effort::fixed);

    if (row_.crash || row_.tally.drawn() == 0) return;
    const Ending ending = probed_in_full && !is_late() && !policy_.is_too_slow()
                              ? Ending::complete
                              : Ending::time_share;
    row_.ending = may_go_on() ? ending : Ending::stopped_early;
  }

 private:
  [[nodiscard]] bool is_late() const { return now_seconds() >= options_.deadline; }
  [[nodiscard]] bool may_go_on() const {
    return !row_.crash && row_.tally.failures() < policy_.failures_max();
  }

  void run_beams(bool fixed) {
    const auto threads = static_cast<std::uint64_t>(options_.threads);
    const std::uint64_t step = std::max(restarts_per_round, fixed ? 0 : 2 * threads);
    const std::uint64_t end = fixed ? short_hunt_restarts : UINT64_MAX;
    for (std::uint64_t first = 0; first < end && may_go_on() && !is_late(); first += step) {
      // What a search has found by the deadline still gets a moment to be tried.
      try_inputs(search(first, first + step), options_.deadline + 2);
    }
  }

  // Few changes at a time gain the most for each run. With a fixed effort their number must not
  // depend on the machine.
  void climb(std::uint64_t tries) {
    const auto width =
        static_cast<std::size_t>(tries == UINT64_MAX ? std::max(8, 2 * options_.threads) : 8);
    for (std::uint64_t done = 0;
         done < tries && may_go_on() && !is_late() && !policy_.is_too_slow(); done += width) {
      throw_if_interrupted();
      try_inputs(climber_->propose(width), options_.deadline);
    }
  }

  // The best inputs of each restart, in the order of the restarts.
  std::vector<Candidate> search(std::uint64_t first, std::uint64_t end) {
    std::once_flag learned;
    LearnedRule rule;
    std::atomic<std::uint64_t> next = first;
    const auto is_over = [&] { return interrupted() || is_late(); };
    const auto work = [&](const WorkerSlot& slot) {
      std::call_once(learned, [&] { rule = task_.domain.search->learn(examples_); });
      for (std::uint64_t restart = next++; restart < end; restart = next++) {
        const SearchSpace& space = rule.spaces[restart % rule.spaces.size()];
        slot.send(pack(Restart{restart, rule.fit, run_beam(space, task_.seed, restart, is_over)}));
        if (is_over()) break;
      }
      throw_if_interrupted();
    };
    std::map<std::uint64_t, std::vector<Candidate>> found;
    const auto receive = [&](std::string_view message) {
      Restart restart;
      unpack(message, restart);
      found[restart.number] = restart.best;
      // Later rounds are tested on answers that were picked for being mispredicted.
      if (first == 0) row_.search->fit = restart.fit;
    };
    supervise({.threads = options_.threads,
               .work = work,
               .receive = receive,
               .tick = options_.on_progress});
    const bool is_slow =
        case_budget(*task_.subject, task_.domain) < 1'000 || task_.subject->traits().info.is_slow();
    std::vector<Candidate> candidates;
    for (const auto& [number, best] : found) {
      std::copy_n(best.begin(), std::min(best.size(), is_slow ? 1UL : 4UL),
                  std::back_inserter(candidates));
    }
    return candidates;
  }

  void try_inputs(std::vector<Candidate> candidates, double deadline) {
    std::erase_if(candidates, [&](const Candidate& one) {
      return !tried_.insert(hash_bytes(one.input)).second;
    });
    // A night of climbing must not fill the memory.
    if (tried_.size() > 200'000) tried_.clear();
    batch_ = std::move(candidates);
    batch_first_ = row_.tally.drawn();
    policy_.set_cases_known(batch_first_ + batch_.size());
    const auto on_progress = [&] {
      take_results();
      options_.on_progress();
    };
    try {
      run_task(task_, policy_, {options_.threads, {}, deadline, on_progress}, row_);
    } catch (const std::exception&) {
      take_results();
      throw;
    }
    on_progress();
  }

  void take_results() {
    Tally& tally = row_.tally;
    for (auto& [index, steps, limit, output] : std::exchange(tally.answers, {})) {
      const Candidate& candidate = batch_.at(index - batch_first_);
      if (climber_) climber_->observe(candidate.input, steps, limit);
      if (climber_ || steps == candidate.steps_expected || examples_.size() >= examples_max)
        continue;
      examples_.push_back({candidate.input, std::move(output)});
    }
    // The row keeps only the inputs that its tally speaks of, so that it does not grow.
    if (climber_) tally.spot_checks.clear();
    std::vector<std::optional<std::uint64_t>> named{
        tally.cases > 0 ? std::optional{tally.worst.index} : std::nullopt,
        tally.vector.first_disagreement};
    if (tally.usage) named.emplace_back(tally.usage->slowest_index);
    if (row_.crash) named.emplace_back(row_.crash->index);
    for (const auto& [kind, failure] : tally.failure_kinds) named.emplace_back(failure.first_index);
    for (const auto& [index, digest] : tally.spot_checks) named.emplace_back(index);
    const auto earlier = std::exchange(row_.search->inputs, {});
    for (const auto& index : named) {
      if (!index) continue;
      row_.search->inputs[*index] =
          *index < batch_first_ ? earlier.at(*index) : task_.input_at(*index);
    }
  }

  Task task_;
  StoppingPolicy& policy_;
  const EngineOptions& options_;
  Row& row_;
  // The inputs from index `batch_first_` on.
  std::vector<Candidate> batch_;
  std::uint64_t batch_first_ = 0;
  std::set<std::uint64_t> tried_;
  std::optional<Climber> climber_;
  std::vector<Example> examples_;
};

}  // namespace

void hunt(const Task& task, StoppingPolicy& policy, const EngineOptions& options, Effort effort,
          Row& row) {
  if (row.tally.failures() > 0) {
    row.ending = Ending::stopped_early;
    return;
  }
  row.tally = {.retries = row.tally.retries, .notes = row.tally.notes};
  Hunt{task, policy, options, row}.run(effort);
}

}  // namespace stepcheck
