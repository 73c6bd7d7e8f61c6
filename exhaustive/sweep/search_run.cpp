// A search on the engine's workers. They take the proposals of a round in any order, and what
// comes of them is counted and observed in the order in which they were made.
#include <fmt/format.h>

#include <condition_variable>
#include <filesystem>
#include <unordered_set>

#include "exhaustive/search/guided.hpp"
#include "exhaustive/search/skimming.hpp"
#include "exhaustive/search/tuning.hpp"
#include "exhaustive/sweep/cases.hpp"
#include "exhaustive/sweep/engine.hpp"
#include "exhaustive/system/child_process.hpp"
#include "exhaustive/system/clock.hpp"
#include "exhaustive/system/signals.hpp"
#include "properties/core/hash.hpp"

namespace stepcheck {
namespace {

using Findings = std::vector<std::pair<Candidate, Tried>>;

// Whoever asks for the most steps gets a search for nothing else.
const Guidance* guidance_for(const Task& task, SearchLength length) {
  return length == SearchLength::for_the_worst_case ? nullptr : task.subject->problem().guidance();
}

// The first few, since each costs a run.
Names short_tests(const Problem& problem) {
  constexpr std::size_t tests_max = 16;
  constexpr std::uintmax_t bytes_max = 4'096;
  Names inputs;
  for (const Domain& domain : problem.domains()) {
    const auto* const files = domain.as<Files>();
    if (files == nullptr) continue;
    for (std::size_t at = 0; at < files->paths.size() && inputs.size() < tests_max; ++at) {
      std::error_code has_no_size;
      if (std::filesystem::file_size(files->paths[at], has_no_size) <= bytes_max)
        inputs.push_back(domain.input_at(0, at));
    }
  }
  return inputs;
}

std::unique_ptr<Searcher> searcher_for(const Task& task, const EngineOptions& options,
                                       SearchLength length, const Tracers& tracers) {
  const SubjectTraits& traits = task.subject->traits();
  const std::uint64_t part = options.shard.part;
  const Effort effort{.seed = part == 1 ? task.seed : hash_words(task.seed, part),
                      .cases = traits.info.is_slow() ? 999 : task.search_cases,
                      .is_fixed = length == SearchLength::fixed,
                      .threads = options.threads,
                      .deadline = options.deadline,
                      .is_interrupted = interrupted,
                      .cases_max = task.samples.value_or(UINT64_MAX),
                      .start_seconds = 1 / std::max(traits.cases_per_second, 1.0),
                      .time_limit = traits.time_limit,
                      .seeks_a_time_out = traits.options.seeks_a_time_out,
                      .has_few_cases = task.has_few_cases,
                      .leads = task.leads,
                      .recipes = task.recipes,
                      .tests = short_tests(task.subject->problem())};
  const SearchMethod& method = *task.domain->as<SearchMethod>();
  const Guidance* const guidance = guidance_for(task, length);
  if (guidance == nullptr)
    return (method.learn != nullptr ? learning_search : climbing_search)(method, effort);
  auto guided = guided_search(*guidance, tracers, effort);
  const auto timer = [&task, guidance](const std::string& input, double seconds_max) {
    Call call = guidance->call_for(input);
    call.cpu_seconds = seconds_max;
    return task.subject->timing_of(call, task.start);
  };
  if (traits.runnable && can_tune(*guidance, effort))
    guided = in_turns(std::move(guided), tuning_search(*guidance, timer, effort), effort);
  if (traits.runnable && can_skim(*guidance, effort))
    guided = in_turns(std::move(guided), skimming_search(*guidance, timer, effort), effort);
  if (task.job.step_name.empty() || traits.options.seeks_a_time_out) return guided;
  return in_turns(climbing_search(method, effort), std::move(guided), effort);
}

class SearchRun {
 public:
  SearchRun(const Task& task, const EngineOptions& options, SearchLength length,
            std::unique_ptr<Searcher> search)
      : task_(task), options_(options), length_(length), search_(std::move(search)) {}

  void work(const WorkerSlot& slot) {
    std::unique_lock lock{mutex_};
    try {
      for (;;) {
        moved_on_.wait(lock, [&] { return is_over_ || claimed_ < round_.size(); });
        if (is_over_) break;
        const std::size_t at = claimed_++;
        lock.unlock();
        Findings findings = try_candidates(round_[at](), slot);
        lock.lock();
        ahead_[at] = std::move(findings);
        advance();
        hand_over(slot);
      }
    } catch (const std::exception&) {
      if (!lock) lock.lock();
      is_over_ = true;
      moved_on_.notify_all();
      hand_over(slot);
      throw;
    }
    hand_over(slot);
  }

  // Whether it ended by itself, as seen from any process.
  [[nodiscard]] bool is_spent() const { return *is_spent_; }

 private:
  [[nodiscard]] bool is_late() const { return now_seconds() >= options_.deadline; }

  // What a search has found by the deadline still gets one try.
  Findings try_candidates(std::vector<Candidate> candidates, const WorkerSlot& slot) {
    {
      const std::lock_guard lock{mutex_};
      std::erase_if(candidates, [&](auto& one) { return seen_.contains(hash_bytes(one.input)); });
    }
    Findings findings;
    while (findings.size() < candidates.size() && (findings.empty() || !is_late())) {
      throw_if_interrupted();
      const auto rest = std::span{candidates}.subspan(findings.size());
      if (task_.subject->is_built_in()) {
        slot.send(fmt::format("{} {}", slot.number, rest.front().input));
        slot.in_flight = hash_bytes(rest.front().input);
      }
      const auto make_inputs = [&](std::size_t count, Start /*start*/) {
        Names inputs;
        for (const Candidate& one : rest.first(count)) inputs.push_back(one.input);
        return inputs;
      };
      for (Tried& tried : try_cases(task_, rest.size(), make_inputs))
        findings.emplace_back(candidates[findings.size()], std::move(tried));
      slot.in_flight = no_case;
    }
    return findings;
  }

  void advance() {
    for (; ahead_.contains(observed_); ++observed_) {
      for (auto& [candidate, tried] : std::exchange(ahead_[observed_], {})) {
        if (failures_ >= failures_max_ || !seen_.insert(hash_bytes(candidate.input)).second)
          continue;
        if (!tried.objection) search_->observe(candidate, tried.trial);
        const Tally tally = tally_of(task_, indexes_.first_index(drawn_++), std::move(tried));
        failures_ += task_.failure_limit.counted_in(tally);
        gained_.add(tally);
      }
    }
    is_over_ = is_over_ || failures_ >= failures_max_ || is_late();
    if (!is_over_ && observed_ == round_.size()) {
      if (length_ == SearchLength::for_the_worst_case) failures_max_ = UINT64_MAX;
      // A night of searching must not fill the memory.
      if (seen_.size() > 200'000) seen_.clear();
      ahead_.clear();
      claimed_ = observed_ = 0;
      search_->end_round();
      round_ = search_->propose();
      *is_spent_ = is_over_ = round_.empty();
    }
    moved_on_.notify_all();
  }

  void hand_over(const WorkerSlot& slot) {
    // A built-in solver may take this process down with it.
    const bool may_wait = !is_over_ && gained_.failures() == 0 &&
                          now_seconds() < handed_over_at_ + 0.1 && !task_.subject->is_built_in();
    if (may_wait || gained_.drawn() == 0) return;
    gained_.fit = search_->fit();
    send_tally(slot, std::exchange(gained_, {}));
    handed_over_at_ = now_seconds();
  }

  const Task& task_;
  const EngineOptions& options_;
  SearchLength length_;
  ShardedBlocks indexes_{task_.job, options_.shard};
  std::shared_ptr<std::atomic<bool>> is_spent_ = shared_with_forks<std::atomic<bool>>();

  // For all below.
  std::mutex mutex_;
  std::condition_variable moved_on_;
  std::unique_ptr<Searcher> search_;
  std::vector<Proposal> round_ = search_->propose();
  std::size_t claimed_ = 0;
  std::size_t observed_ = 0;
  std::map<std::size_t, Findings> ahead_;
  std::unordered_set<std::uint64_t> seen_;
  Tally gained_;
  double handed_over_at_ = 0;
  std::uint64_t drawn_ = 0;
  std::uint64_t failures_ = 0;
  std::uint64_t failures_max_ = task_.failure_limit.count;
  bool is_over_ = false;
};

// Of a built-in solver, among the inputs that its workers began last.
void blame_crash(const Task& task, const Crash& crash,
                 const std::map<std::string, std::string>& begun, std::uint64_t index, Row& row) {
  for (const auto& [worker, input] : begun) {
    if (std::ranges::count(crash.suspects, hash_bytes(input)) == 0) continue;
    Trial trial = task.subject->attempt(input);
    const bool crashed = trial.crashed;
    row.tally.inputs[index] = input;
    row.crash = {index, crashed ? std::move(trial) : failed_trial(crash.kind, crash.message)};
    if (crashed) return;
  }
}

}  // namespace

Tracers tracers_for(const Task& task, SearchLength length, int threads) {
  const Guidance* const guidance = guidance_for(task, length);
  const SubjectTraits& traits = task.subject->traits();
  if (guidance == nullptr || !traits.runnable) return {};
  const Program program = program_of(task.subject->problem(), traits.options);
  const bool with_reference = !traits.options.seeks_a_time_out && !task.has_few_cases;
  return build_tracers(program, *guidance, with_reference, threads);
}

void run_search(const Task& task, const EngineOptions& options, SearchLength length,
                const Tracers& tracers, Row& row) {
  // Starting anew would lose a failure that is rare.
  if (row.tally.failures() > 0) {
    row.ending = Ending::stopped_early;
    return;
  }
  row.tally = {.retries = row.tally.retries, .notes = row.tally.notes};
  row.tally.notes.insert(tracers.notes.begin(), tracers.notes.end());
  SearchRun run{task, options, length, searcher_for(task, options, length, tracers)};
  std::map<std::string, std::string> begun;
  const auto note_input = [&](std::string_view message) {
    const std::size_t space = message.find(' ');
    begun[std::string{message.substr(0, space)}] = message.substr(space + 1);
  };
  const auto crash = supervise_row({.threads = options.threads,
                                    .hang_seconds = task.subject->traits().time_limit,
                                    .work = [&](const WorkerSlot& slot) { run.work(slot); },
                                    .receive = note_input,
                                    .tick = options.on_progress},
                                   row);
  if (crash) {
    const ShardedBlocks indexes{task.job, options.shard};
    blame_crash(task, *crash, begun, indexes.first_index(row.tally.drawn()), row);
  } else if (row.tally.drawn() > 0) {
    const bool is_cut = task.failure_limit.counted_in(row.tally) >= task.failure_limit.count &&
                        now_seconds() < options.deadline;
    row.ending = is_cut           ? Ending::stopped_early
                 : run.is_spent() ? Ending::complete
                                  : Ending::time_share;
  }
}

}  // namespace stepcheck
