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

  [[nodiscard]] const ProcessRunner& at(std::size_t worker) const { return runners_.at(worker); }
  // A new, empty one. It goes when the runners do, even if the harness is killed.
  [[nodiscard]] std::string new_folder() const;

 private:
  ScratchFolder folder_;
  std::deque<ProcessRunner> runners_;
};

}  // namespace stepcheck
