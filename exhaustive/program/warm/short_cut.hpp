// The rule for warm runs: they are only a short cut to a pass. Whatever else comes of one, cold
// runs decide.
#pragma once

#include <atomic>
#include <cmath>
#include <functional>
#include <span>

#include "exhaustive/program/result.hpp"
#include "exhaustive/system/child_process.hpp"

namespace stepcheck {

struct WarmResult {
  // Empty if the run was given up.
  std::optional<Result> result;
  // Why a cold run might go otherwise, if it might.
  std::string doubt;
};

// The ways to run one program.
struct Starts {
  Limits limits;
  std::function<Result(const Call&)> cold;
  // For the first calls, and one at least.
  std::function<std::vector<WarmResult>(std::span<const Call>)> warm;
  // The next warm run gets a new parent.
  std::function<void()> end_parent;
};

// Of one program. All workers use it at once, in any fork.
class ShortCut {
 public:
  explicit ShortCut(Starts starts) : starts_(std::move(starts)) {}

  // Adds a result for each of the first calls: one at least, and none after one that is no pass.
  void run(std::span<const Call> calls, std::vector<Result>& results) const;

  void close() const { record_->closed = true; }
  [[nodiscard]] std::uint64_t passes() const { return record_->passes; }

 private:
  struct Record {
    std::atomic<bool> closed, answers_vary;
    // Of the first cases, which run cold: what a start costs.
    std::atomic<std::uint64_t> cold_passes, cold_bytes;
    std::atomic<double> cold_seconds = HUGE_VAL;
    // The warm runs that passed, and a measure of what was lost on the others.
    std::atomic<std::uint64_t> passes, waste;
    // Of the last input that came near a limit.
    std::atomic<std::size_t> heavy_bytes = SIZE_MAX;
    // Of the cases that ran both ways.
    std::atomic<double> compared_warm_seconds, compared_cold_seconds;
  };

  [[nodiscard]] bool looks_heavy(const Call& call) const;
  [[nodiscard]] Result measure_cold_start(const Call& call) const;
  [[nodiscard]] Result settle(const Call& call, WarmResult& attempt) const;
  [[nodiscard]] bool is_near_a_limit(const Result& warm) const;
  [[nodiscard]] Result compare_with_cold(Call call, const Result& warm) const;
  [[nodiscard]] Result pursue_failure(const Call& call, const Result& warm, Result cold) const;
  void close(Result& result, const std::string& why) const;

  Starts starts_;
  std::shared_ptr<Record> record_ = shared_with_forks<Record>();
};

}  // namespace stepcheck
