// The JSON keys of a report, listed once for writing and for reading. Users' scripts and stored
// reports depend on them, so a key is never renamed or removed. JsonReader demands every key:
// before adding one, teach it to do without that key in older reports.
#pragma once

#include "exhaustive/report/report.hpp"

namespace stepcheck {

// 64 bits as a string, which JavaScript and jq read without rounding.
struct Decimal {
  std::uint64_t& value;
};
struct Hexadecimal {
  std::uint64_t& value;
};
// As [steps, cases] pairs, without the empty ones.
struct Histogram {
  std::vector<std::uint64_t>& counts;
};

// `io(key, field)` writes or reads a field. `io.derived(key, value)` writes a value that follows
// from the other fields, or checks it.
void fields(auto& io, Place& place) {
  io("row", place.row);
  io("column", place.column);
}

void fields(auto& io, Grid& grid) {
  io("first", grid.first);
  io("side", grid.side);
  io("checkered", grid.checkered);
}

void fields(auto& io, PlaceValue& cell) {
  fields(io, cell.place);
  io("steps", cell.value);
  io("failed", cell.failed);
}

void fields(auto& io, Bars& bars) {
  io("label", bars.label);
  io("levels", bars.levels);
}

void fields(auto& io, Figure& figure) {
  io("caption", figure.caption);
  io("grid", figure.grid);
  io("path", figure.path);
  io("bad_place", figure.bad_place);
  io("missed", figure.missed);
  io("bars", figure.bars);
}

void fields(auto& io, Counterexample& example) {
  io("kind", example.kind);
  io("message", example.message);
  io("index", example.index);
  io("input", example.input);
  io("shrunk_input", example.shrunk_input);
  io("shrunk_message", example.shrunk_message);
  io("replay", example.replay);
  io("replay_by_index", example.replay_by_index);
  io("reproducible", example.reproducible);
  io("last_moves", example.last_moves);
  io("figure", example.figure);
  io("output_start", example.output_start);
  io("errors_end", example.errors_end);
}

void fields(auto& io, Range& range) {
  io("first", range.first);
  io("block", range.block);
  io("stride", range.stride);
  io("cases", range.cases);
}

void fields(auto& io, FailureCount& failure) {
  io("count", failure.count);
  io("first_index", failure.first_index);
}

void fields(auto& io, Usage& usage) {
  io("slowest_seconds", usage.slowest_seconds);
  io("slowest_index", usage.slowest_index);
  io("peak_memory_bytes", usage.peak_memory_bytes);
}

void fields(auto& io, BestPlan& best) {
  io("steps", best.steps);
  io("proven", best.proven);
}

void fields(auto& io, Row& row) {
  io("problem", row.job.problem);
  io("solver", row.job.solver);
  io("domain", row.job.domain);
  io("revision", Decimal{row.job.revision});
  io("bound", row.job.bound);
  io("limit", row.job.limit);
  io("step_name", row.job.step_name);
  io("domain_size", row.job.domain_size);
  io("cases_asked", row.job.cases_asked);
  io("prefix_only", row.job.prefix_only);
  io("block", row.job.block);
  io("ending", row.ending);
  io("cases", row.tally.cases);
  io.derived("exhaustive", is_exhaustive(io.report, row));
  io("failure_kinds", row.tally.failure_kinds);
  io.derived("failures", row.tally.failures());
  io("max_steps", row.tally.max_steps);
  io("worst_index", row.tally.worst_index);
  io("worst_input", row.worst_input);
  io("worst_replay", row.worst_replay);
  io("best_plan", row.best_plan);
  io("proven_shortest", row.tally.proven_shortest);
  io("digest", Hexadecimal{row.tally.digest});
  io("seconds", row.seconds);
  io("usage", row.tally.usage);
  io("slowest_input", row.slowest_input);
  io("notes", row.tally.notes);
  io("counterexamples", row.counterexamples);
  io("ranges", row.ranges);
  io("histogram", Histogram{row.tally.histogram});
  io("grid", row.grid);
  io("heat", row.tally.heat);
}

void fields(auto& io, CanaryResult& canary) {
  io("problem", canary.problem);
  io("solver", canary.solver);
  io("expected", canary.expected);
  io("caught", canary.caught);
}

void fields(auto& io, JobOptions& options) {
  io("samples", options.samples);
  io("small_max", options.small_max);
  io("time_seconds", options.time_seconds);
}

void fields(auto& io, Shards& shards) {
  io("count", shards.count);
  io("parts", shards.parts);
  io("missing", shards.missing);
}

void fields(auto& io, VectorUse& vector) {
  io("target", vector.target);
  io("cases_compared", vector.cases_compared);
}

void fields(auto& io, Report& report) {
  io("version", report.version);
  io("commit", report.commit);
  io("command", report.command);
  io("seed", Decimal{report.seed});
  io("options", report.options);
  io("shard", report.shards);
  io("threads", report.threads);
  io("vector", report.vector);
  io("seconds", report.seconds);
  io("faults", report.faults);
  io("notes", report.notes);
  io("results", report.rows);
  io("canaries", report.canaries);
}

}  // namespace stepcheck
