#pragma once

#include <map>

#include "exhaustive/report/tally.hpp"
#include "exhaustive/sweep/task.hpp"

namespace stepcheck {

// What some blocks of a task gave.
struct Findings {
  Tally tally;
  VectorCheck vector;
  // The first failing run of each kind, from a subject that keeps its runs.
  std::map<Kind, std::shared_ptr<const Attempt>> evidence;

  // Takes the attempts out of `block`.
  static Findings of(const Task& task, std::uint64_t first, BlockResult& block);
  // `later` must be of higher indexes.
  void add(const Findings& later);
};

}  // namespace stepcheck
