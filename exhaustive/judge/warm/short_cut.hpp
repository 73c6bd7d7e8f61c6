// The rule for warm runs: they are only a short cut to a pass. Whatever else comes of one, cold
// runs decide.
#pragma once

#include <atomic>
#include <cmath>
#include <functional>

#include "exhaustive/process/run.hpp"
#include "exhaustive/system/child_process.hpp"
#include "properties/core/trial.hpp"

namespace stepcheck {

struct WarmTrial {
  // Empty if the run was given up.
  std::optional<Trial> trial;
  // Why a cold run might go otherwise, if it might.
  std::string doubt;
};

// The ways to run one case.
struct CaseRuns {
  Limits limits;
  std::function<Trial()> cold;
  std::function<WarmTrial()> warm;
  // The next warm run gets a new parent.
  std::function<void()> end_parent;
};

// Of one program. All workers use it at once, in any fork.
class ShortCut {
 public:
  [[nodiscard]] Trial attempt(const CaseRuns& runs) const;

 private:
  struct Record {
    std::atomic<bool> closed, answers_vary;
    // Of the first cases, which run cold: what a start costs.
    std::atomic<std::uint64_t> cold_passes, cold_bytes;
    std::atomic<double> cold_seconds = HUGE_VAL;
    // The warm runs that passed, and those that did not count.
    std::atomic<std::uint64_t> passes, misses;
  };

  [[nodiscard]] Trial measure_cold_start(const CaseRuns& runs) const;
  [[nodiscard]] bool is_near_a_limit(const Trial& warm, const Limits& limits) const;
  [[nodiscard]] Trial compare_with_cold(const Trial& warm, const CaseRuns& runs) const;
  [[nodiscard]] Trial pursue_failure(const Trial& warm, Trial cold, const CaseRuns& runs) const;
  void close(Trial& trial, const std::string& why) const;

  std::shared_ptr<Record> record_ = shared_with_forks<Record>();
};

}  // namespace stepcheck
