// The one report of every command. docs/report.schema.json describes it as JSON.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "exhaustive/report/tally.hpp"

namespace stepcheck {

struct Counterexample {
  Kind kind = Kind::pass;
  std::string message;
  std::uint64_t index = 0;
  std::string input;
  std::string shrunk_input;
  std::string shrunk_message;
  std::string replay;
  // Empty where the index names no case that can be made again.
  std::string replay_by_index;
  bool reproducible = true;
  // These four are of the shrunk input.
  std::vector<std::string> last_moves;
  std::optional<Figure> figure;
  std::string output_start;
  std::string errors_end;
  // Whole, by the ending of their names, for --save-failures. No report holds them.
  std::map<std::string, std::string> files;
};

// `cases` indexes: runs of `block` in a row, which begin `stride` apart from `first` on.
struct Range {
  std::uint64_t first = 0;
  std::uint64_t block = 0;
  std::uint64_t stride = 0;
  std::uint64_t cases = 0;
  bool operator==(const Range&) const = default;
};

// A merged row ends as the latest of its parts in this order.
enum class Ending : std::uint8_t { complete, time_share, skipped, stopped_early, unfinished };

// What was asked of one solver on one domain.
struct RowJob {
  std::string problem;
  std::string solver;
  std::string domain;
  std::uint64_t revision = 0;
  std::uint64_t bound = 0;
  std::uint64_t limit = 0;
  std::string step_name;
  // Empty for a sampled domain.
  std::optional<std::uint64_t> domain_size;
  // Empty for as many as the time allows.
  std::optional<std::uint64_t> cases_asked;
  // A slow solver that was not asked for by name takes a fixed prefix.
  bool prefix_only = false;
  std::uint64_t block = 1;
  bool operator==(const RowJob&) const = default;
};

struct BestPlan {
  std::uint64_t steps = 0;
  bool proven = false;
};

struct Row {
  RowJob job;
  Ending ending = Ending::unfinished;
  Tally tally;
  std::vector<Range> ranges;
  double seconds = 0;
  // Where the tally's heat is drawn.
  std::optional<Grid> grid;
  std::string worst_input;
  std::string worst_replay;
  // For the worst input.
  std::optional<BestPlan> best_plan;
  std::string slowest_input;
  std::vector<Counterexample> counterexamples;
};

struct CanaryResult {
  std::string problem;
  std::string solver;
  Kind expected = Kind::pass;
  bool caught = false;
};

struct JobOptions {
  std::optional<std::uint64_t> samples;
  std::uint64_t small_max = 0;
  std::optional<double> time_seconds;
};

struct Shards {
  std::uint64_t count = 1;
  // Counted from 1, in order.
  std::vector<std::uint64_t> parts{1};
  // Set by `merge`, which is asked for them all.
  std::vector<std::uint64_t> missing;
};

struct VectorUse {
  // Empty if no case ran on vectors.
  std::string target;
  std::uint64_t cases_compared = 0;
};

struct Report {
  std::string version;
  std::string commit;
  // sweep, judge or hunt. A merged report keeps that of its parts.
  std::string command;
  std::uint64_t seed = 1;
  JobOptions options;
  Shards shards;
  std::uint64_t threads = 1;
  VectorUse vector;
  double seconds = 0;
  std::vector<Row> rows;
  std::vector<CanaryResult> canaries;
  // What went wrong with the harness itself, apart from surviving canaries.
  std::vector<std::string> faults;
  std::vector<std::string> notes;
};

enum class Status : std::uint8_t { pass = 0, fail = 1, incomplete = 3, error = 4 };

constexpr int exit_code(Status status) { return static_cast<int>(status); }

Report new_report(std::string command, std::uint64_t seed, int threads);
Status status_of(const Report& report);
Status status_of(const Report& report, const Row& row);
bool is_finished(const Report& report);
bool is_finished(const Report& report, const Row& row);
bool has_stopped_early(const Report& report);
bool is_exhaustive(const Report& report, const Row& row);

// The fault of a vector path that differs from the scalar one.
std::string disagreement_at(const std::string& replay_line);

}  // namespace stepcheck
