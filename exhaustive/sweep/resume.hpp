#pragma once

#include "exhaustive/sweep/checkpoint.hpp"
#include "exhaustive/sweep/task.hpp"

namespace stepcheck {

// Puts a checkpoint's progress into a fresh report, and makes the tasks those of the job as it was
// then, before any domain grew or was added. Throws a Refusal if it is of another job.
void resume(const Checkpoint& checkpoint, std::vector<Task>& tasks, Report& report);

}  // namespace stepcheck
