#include "exhaustive/sweep/engine.hpp"

#include <omp.h>

#include <algorithm>
#include <cmath>
#include <future>
#include <thread>

#include "exhaustive/replay/replay_line.hpp"
#include "exhaustive/sweep/block_queue.hpp"
#include "exhaustive/sweep/crash_guard.hpp"
#include "exhaustive/system/child_process.hpp"
#include "exhaustive/system/clock.hpp"
#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/signals.hpp"

namespace stepcheck {
namespace {

constexpr double tick_seconds = 0.1;
// How long the threads get to wind up once the run is to end at once.
constexpr int farewell_ticks = 3;

std::atomic<bool> thread_abandoned = false;

// Shared with the workers, which may outlive the run.
struct Crew {
  Task task;
  ShardedBlocks blocks;
  BlockQueue queue;
  std::vector<Post> posts;
  std::mutex error_mutex;
  std::exception_ptr error;

  Crew(const Task& the_task, const Findings& so_far, const EngineOptions& options)
      : task(the_task),
        blocks(task.job, options.shard),
        queue(so_far, {.first = blocks.blocks_holding(so_far.tally.cases),
                       .end = blocks.count(),
                       .failures_max = options.failures_max,
                       .lead_max = 32 * static_cast<std::uint64_t>(options.threads)}),
        posts(static_cast<std::size_t>(options.threads)) {
    const std::string lead = "FAIL: a solver crashed at or just after: ";
    std::string line = replay_line(options.called_as, *task.subject, task.source, 0);
    // The index is the line's last word, and a crashed thread adds its own.
    line.erase(line.rfind(' ') + 1);
    for (Post& post : posts) post.last_words = lead + line;
  }
};

void work(Crew& crew, Post& post) {
  std::optional<CrashGuard> guard;
  if (crew.task.subject->traits().runs_in_the_harness()) guard.emplace(post);
  BlockResult result;
  while (const auto block = crew.queue.claim()) {
    const std::uint64_t first = crew.blocks.first_index(*block);
    result.outcomes.resize(crew.blocks.cases_in(*block));
    crew.task.subject->run_block(crew.task.source, first, post.in_flight, result);
    post.in_flight = Post::idle;
    crew.queue.deliver(*block, Findings::of(crew.task, first, result));
  }
}

void run_crew(Crew& crew) {
#pragma omp parallel num_threads(crew.posts.size())
  {
    Post& post = crew.posts[static_cast<std::size_t>(omp_get_thread_num())];
    try {
      work(crew, post);
    } catch (...) {
      post.in_flight = Post::idle;
      crew.queue.close();
      const std::lock_guard lock{crew.error_mutex};
      if (!crew.error) crew.error = std::current_exception();
    }
  }
}

// Counts ticks rather than reading a clock, so that a suspended machine is not taken for a hang.
class HangWatch {
 public:
  explicit HangWatch(const Crew& crew) : crew_(crew), seen_(crew.posts.size()) {
    const double threads_per_core = static_cast<double>(seen_.size()) / omp_get_num_procs();
    seconds_max_ = crew.task.subject->traits().hang_seconds.value_or(HUGE_VAL) *
                   std::max(1.0, threads_per_core);
  }

  // The lowest case that has crashed, or been in flight for too long.
  std::optional<StuckCase> tick() {
    std::optional<StuckCase> stuck;
    for (std::size_t at = 0; at < seen_.size(); ++at) {
      const Post& post = crew_.posts[at];
      const bool crashed = post.crashed;
      const std::uint64_t index = post.in_flight;
      auto& [last_index, seconds] = seen_[at];
      seconds = index == last_index && index != Post::idle ? seconds + tick_seconds : 0;
      last_index = index;
      if ((crashed || seconds > seconds_max_) && (!stuck || index < stuck->index)) {
        stuck = {crashed ? Kind::runtime_error : Kind::time_limit, index};
      }
    }
    return stuck;
  }

 private:
  const Crew& crew_;
  std::vector<std::pair<std::uint64_t, double>> seen_;
  double seconds_max_ = 0;
};

// The index in flight may be the first of a batch, so the batch's cases are run one by one.
void find_culprit(Crew& crew, StuckCase& stuck) {
  const Subject& subject = *crew.task.subject;
  const RowJob& job = crew.task.job;
  const std::uint64_t block_end = (stuck.index / job.block + 1) * job.block;
  const std::uint64_t end = std::min({stuck.index + batch_size, block_end, cases_wanted(job)});
  // A fork takes every lock of the allocator, so one that returns shows that none is stuck.
  ChildProcess{[] {}}.wait();
  for (Post& post : crew.posts) post.taken_over = true;
  for (std::uint64_t index = stuck.index; index < end; ++index) {
    Attempt attempt = subject.attempt(subject.problem().input_at(crew.task.source, index));
    if (attempt.trial.verdict.kind != stuck.kind) continue;
    stuck = {stuck.kind, index, std::move(attempt)};
    return;
  }
}

bool is_called_off(const EngineOptions& options) { return options.interruptible && interrupted(); }

// Returns whether the workers have ended.
bool keep_watch(Crew& crew, const std::future<void>& done, const EngineOptions& options,
                std::optional<StuckCase>& stuck) {
  HangWatch watch{crew};
  for (int ticks_left = farewell_ticks; ticks_left > 0;) {
    const double time_left = options.deadline - now_seconds();
    if (time_left <= 0 || stuck || is_called_off(options)) crew.queue.close();
    const double wait = time_left > 0 ? std::min(time_left, tick_seconds) : tick_seconds;
    if (done.wait_for(std::chrono::duration<double>{wait}) == std::future_status::ready)
      return true;
    if (auto found = watch.tick(); found && (!stuck || found->index < stuck->index)) {
      // It has failed, even if it ends while the others wind up.
      crew.queue.end_before(crew.blocks.block_of(found->index));
      stuck = std::move(found);
    }
    ticks_left -= stuck || is_called_off(options) ? 1 : 0;
    if (options.on_progress && !stuck) options.on_progress(crew.queue.prefix());
  }
  return false;
}

}  // namespace

EngineResult run_task(const Task& task, Findings so_far, const EngineOptions& options) {
  if (is_called_off(options) || now_seconds() >= options.deadline) return {std::move(so_far)};
  const auto crew = std::make_shared<Crew>(task, so_far, options);
  std::packaged_task<void()> run{[crew] { run_crew(*crew); }};
  const std::future<void> done = run.get_future();
  std::thread workers{std::move(run)};

  EngineResult result;
  if (keep_watch(*crew, done, options, result.stuck)) {
    workers.join();
  } else {
    workers.detach();
    thread_abandoned = true;
  }
  result.findings = crew->queue.prefix();
  try {
    if (result.stuck) find_culprit(*crew, *result.stuck);
    const std::lock_guard lock{crew->error_mutex};
    if (crew->error) std::rethrow_exception(crew->error);
  } catch (const Interrupted&) {
    return result;
  } catch (const Refusal&) {
    throw;
  } catch (const std::exception& error) {
    result.fault = error.what();
  }
  return result;
}

bool any_thread_abandoned() { return thread_abandoned; }

int default_thread_count() { return omp_get_max_threads(); }

}  // namespace stepcheck
