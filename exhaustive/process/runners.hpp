#pragma once

#include <deque>
#include <memory>

#include "exhaustive/process/process_runner.hpp"
#include "exhaustive/system/scratch_folder.hpp"

namespace stepcheck {

// A runner for each worker. All programs of a run share them, so that many programs cost no more
// processes and descriptors than one.
class Runners {
 public:
  // At least that many. Call it early, and not on a worker: a program's peak memory starts from the
  // harness's size when its runner is made.
  static std::shared_ptr<const Runners> for_threads(int threads);
  // With as many warm runners too. Null if those would use up the descriptors.
  static std::shared_ptr<const Runners> with_warm_ones(int threads);

  [[nodiscard]] const ProcessRunner& at(std::size_t worker) const { return runners_.at(worker); }
  // A process apart, so that a warm parent is no part of the worker's other runs.
  [[nodiscard]] const ProcessRunner& warm_at(std::size_t worker) const {
    return warm_runners_.at(worker);
  }
  // It goes when the runners do, even if the harness is killed.
  [[nodiscard]] const std::string& folder() const { return folder_.path(); }
  // A new, empty one within that.
  [[nodiscard]] std::string new_folder() const;

 private:
  static std::shared_ptr<Runners> at_least(int threads);

  ScratchFolder folder_;
  std::deque<ProcessRunner> runners_;
  std::deque<ProcessRunner> warm_runners_;
};

}  // namespace stepcheck
