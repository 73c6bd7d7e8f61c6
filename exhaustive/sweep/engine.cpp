#include "exhaustive/sweep/engine.hpp"

#include <algorithm>

#include "exhaustive/process/process_runner.hpp"
#include "exhaustive/report/json.hpp"
#include "exhaustive/sweep/block_queue.hpp"
#include "exhaustive/system/clock.hpp"
#include "exhaustive/system/signals.hpp"
#include "exhaustive/system/supervisor.hpp"

namespace stepcheck {
namespace {

bool reaches_the_goal(const Verdict& verdict) {
  return verdict.passed() || (verdict.kind >= Kind::too_many_steps &&
                              verdict.kind <= Kind::bound_exceeded && !verdict.cut_off);
}

struct Engine {
  const Task& task;
  StoppingPolicy& policy;
  const EngineOptions& options;
  Row& row;
  ShardedBlocks blocks{policy.job(), options.shard};

  void run() {
    // The blocks before a crash are then run to their end, so that neither threads nor timing
    // decide what is counted, or which crash is the first.
    std::uint64_t end = blocks.count();
    while (const auto crash = run_blocks_before(end)) {
      row.crash = find_culprit(*crash);
      end = blocks.block_of(row.crash->index);
    }
  }

  std::optional<Crash> run_blocks_before(std::uint64_t end) {
    const std::uint64_t first = blocks.blocks_holding(row.tally.drawn());
    const std::uint64_t allowed = policy.failures_max();
    if (first >= end || row.tally.failures() >= allowed) return std::nullopt;
    BlockQueue queue{{.first = first,
                      .end = end,
                      .failures_max = allowed - row.tally.failures(),
                      .lead_max = 32 * static_cast<std::uint64_t>(options.threads)}};
    const auto receive = [&](std::string_view message) {
      Tally gained;
      unpack(message, gained);
      row.tally.add(gained);
    };
    return supervise({.threads = options.threads,
                      .hang_seconds = task.subject->traits().time_limit,
                      .work = [&](const WorkerSlot& slot) { work(queue, slot); },
                      .receive = receive,
                      .tick = options.on_progress});
  }

  void work(BlockQueue& queue, const WorkerSlot& slot) const {
    const auto send = [&](const Tally& tally) { slot.send(pack(tally)); };
    std::vector<Outcome> outcomes;
    try {
      while (now_seconds() < options.deadline && !policy.is_too_slow()) {
        const auto block = queue.claim();
        if (!block) break;
        throw_if_interrupted();
        outcomes.resize(blocks.cases_in(*block));
        queue.deliver(*block, run_block(blocks.first_index(*block), outcomes, slot));
        queue.hand_over(send, 0.05);
      }
    } catch (const std::exception&) {
      queue.close();
      queue.hand_over(send);
      if (const auto index = queue.failure_ahead()) send({.notes = {{"ahead", note_on(*index)}}});
      throw;
    }
    queue.hand_over(send);
  }

  [[nodiscard]] std::string note_on(std::uint64_t uncounted_failure) const {
    return "a case failed while an earlier one was being stopped: " +
           replay_line(task, uncounted_failure);
  }

  Tally run_block(std::uint64_t first, std::span<Outcome> outcomes, const WorkerSlot& slot) const {
    Tally tally;
    if (runs_in_blocks(*task.subject, task.domain)) {
      const VectorCheck check =
          task.subject->run_block({task.domain, task.seed, first, slot.in_flight}, outcomes);
      slot.in_flight = no_case;
      tally = Tally::of(first, outcomes);
      tally.vector = check;
    } else {
      const double before = cpu_seconds_run_by_this_thread();
      tally = run_case(first, outcomes.front(), slot);
      policy.charge(cpu_seconds_run_by_this_thread() - before);
    }
    if (tally.cases > 0 && outcomes.front().kind == Kind::pass) {
      tally.spot_checks = {{first, digest_of(first, outcomes.front())}};
    }
    for (std::size_t at = 0; row.grid && at < outcomes.size(); ++at) {
      tally.heat.push_back({task.subject->problem().start_place(task.input_at(first + at)),
                            outcomes[at].steps, outcomes[at].kind != Kind::pass});
    }
    return tally;
  }

  Tally run_case(std::uint64_t index, Outcome& outcome, const WorkerSlot& slot) const {
    const bool in_process = task.subject->traits().in_process;
    const std::string input = task.input_at(index);
    if (const auto objection = task.subject->problem().objection_to(input)) {
      return {.filtered = 1, .notes = {{filter_topic, *objection}}};
    }
    Turn turn = policy.shortened_limits();
    turn.worker = slot.number;
    turn.may_run_warm = may_run_warm(task, index);
    slot.in_flight = in_process ? index : no_case;
    Trial trial = task.subject->attempt(input, turn);
    slot.in_flight = no_case;
    // A signal to the whole job may reach a program first, and make it fail in any way.
    if (!trial.verdict.passed() && !policy.has_seen_a_failure()) throw_if_interrupted(0.2);
    policy.observe(trial, turn);
    outcome = trial.outcome;
    Tally tally = Tally::of(index, trial);
    if (!in_process) tally.usage = Usage{trial.cpu_seconds, index, trial.memory_bytes};
    if (task.domain.search && reaches_the_goal(trial.verdict))
      tally.answers = {
          {index, outcome.steps, outcome.limit, task.domain.search->learn ? trial.output : ""}};
    return tally;
  }

  // A suspect may be the first of a batch, so the batch's cases are run one by one.
  [[nodiscard]] Failure find_culprit(const Crash& crash) const {
    const RowJob& job = policy.job();
    for (const std::uint64_t suspect : crash.suspects) {
      const std::uint64_t block_end = (suspect / job.block + 1) * job.block;
      const std::uint64_t end = std::min({suspect + batch_size, block_end, cases_wanted(job)});
      for (std::uint64_t index = suspect; index < end; ++index) {
        Trial trial = task.subject->attempt(task.input_at(index), {});
        if (trial.crashed) return {index, std::move(trial)};
      }
    }
    return {crash.suspects.front(),
            failed_trial(crash.kind, crash.message + ", on this case or one that ran beside it")};
  }
};

}  // namespace

void run_task(const Task& task, StoppingPolicy& policy, const EngineOptions& options, Row& row) {
  Engine{task, policy, options, row}.run();
}

Row run_first_cases(Task task, std::uint64_t count) {
  task.job.cases_asked = std::min(count, cases_wanted(task.job));
  Row row;
  StoppingPolicy policy{task, {}, row};
  run_task(task, policy, {}, row);
  return row;
}

}  // namespace stepcheck
