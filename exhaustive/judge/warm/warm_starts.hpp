#pragma once

#include "exhaustive/judge/warm/parent_command.hpp"
#include "exhaustive/judge/warm/short_cut.hpp"
#include "exhaustive/process/runners.hpp"

namespace stepcheck {

// Runs a program's cases from a parent that has done the interpreter's start already.
class WarmStarts {
 public:
  // Null if the command has no warm form. Call it early, and not on a worker.
  static std::unique_ptr<const WarmStarts> of(const Words& assignments, const Words& command,
                                              int threads);

  WarmStarts(ParentCommand parent, std::shared_ptr<const Runners> runners)
      : parent_(std::move(parent)), runners_(std::move(runners)) {}

  struct Case {
    std::string_view input;
    std::size_t worker = 0;
    Limits limits;
    std::function<Trial()> run_cold;
    // Gives the verdict on a warm run. It may use the worker's cold runner.
    std::function<Trial(Run)> judge;
  };
  [[nodiscard]] Trial attempt(const Case& one) const;

 private:
  [[nodiscard]] WarmTrial run_warm(const Case& one) const;

  ParentCommand parent_;
  std::shared_ptr<const Runners> runners_;
  ShortCut short_cut_;
};

}  // namespace stepcheck
