// What a run means: a verdict on the program, or trouble that is no fault of its own.
#pragma once

#include <string_view>

#include "exhaustive/judge/run.hpp"
#include "exhaustive/system/names.hpp"
#include "properties/core/problem.hpp"

namespace stepcheck {

// The verdict on one run of a program: its limits, then how it ended, then its answer.
Trial diagnose(const Problem& problem, const std::string& input, Run run, Layout layout);

// Throws a Refusal if `words` cannot be started or name a script that is missing, and
// std::runtime_error if the machine lacked something. Messages that `source` holds do not count,
// since a compiler quotes it.
void demand_fair_run(const Words& words, const Run& run, std::string_view source = {});

// It ended as by a signal that people and job systems send, directly or through a shell or a JVM.
bool ended_as_if_told_to(const Run& run);

// For such a run, and a second one on the same input. Throws Interrupted, or else
// std::runtime_error, unless the program sends that signal itself.
void demand_own_doing(const Run& run, const Run& again);

// A runtime may give up on an allocation before any of it is resident.
bool ran_out_of_memory(const Run& run);

}  // namespace stepcheck
