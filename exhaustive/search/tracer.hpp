// A second build of a C or C++ program, which tells what it did on an input. It gives no verdict.
#pragma once

#include "exhaustive/subject/guidance.hpp"

namespace stepcheck {

// Of a traced build, roughly.
inline constexpr double seconds_per_block = 3e-9;

struct Trace {
  // Hashes of its behaviours: how often it took an edge, how near a comparison came to equality,
  // and how large the operands were, each to a power of two or so.
  std::vector<std::uint32_t> features;
  // Unequal operands.
  std::vector<std::pair<std::int64_t, std::int64_t>> comparisons;
  std::uint64_t blocks = 0;
  // Of the heap and the stack.
  std::uint64_t memory_bytes = 0;
  bool was_cut_off = false;
  bool has_failed = false;
};

// A trace for each input, of a run that is stopped after that many blocks. On the calling worker.
using Tracer = std::function<std::vector<Trace>(Inputs, std::uint64_t blocks_max)>;

// Either is null if its program cannot be traced.
struct Tracers {
  Tracer subject, reference;
  Notes notes;
};

// Builds both side by side. Not on a worker.
Tracers build_tracers(const Program& subject, const Guidance& guidance, bool with_reference,
                      int threads);

// From the file that a traced build leaves. `salt` keeps apart the features of different programs.
Trace parse_trace(std::string_view file, std::uint32_t salt);

// 0, 1, 2, 3, and then two classes for each doubling.
std::uint32_t class_of_count(std::uint64_t count);

}  // namespace stepcheck
