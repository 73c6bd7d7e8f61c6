// From a problem's domains and a budget to the cases that a subject runs.
#pragma once

#include "exhaustive/report/shard.hpp"
#include "exhaustive/search/recipe_book.hpp"
#include "exhaustive/subject/subject.hpp"

namespace stepcheck {

// A subject's rows end once it has failed this often in one of these ways.
struct FailureLimit {
  std::uint64_t count = UINT64_MAX;
  bool (*counts)(Kind) = [](Kind /*any*/) { return true; };

  [[nodiscard]] std::uint64_t counted_in(const Tally& tally) const;
};

// One subject on one domain: what becomes a row of the report.
struct Task {
  std::shared_ptr<const Subject> subject;
  const Domain* domain = nullptr;
  std::uint64_t seed = 1;
  RowJob job;
  // If so, the job has little but its names, and the task must be planned before it runs.
  bool is_put_off = false;
  // Of a scaled domain.
  std::uint64_t scale = 0;
  // How many cases a search of fixed effort may take.
  std::uint64_t search_cases = 0;
  std::optional<std::uint64_t> samples;
  // Its cases run with no text in between.
  bool in_blocks = false;
  Start start = Start::cold;
  FailureLimit failure_limit;
  // Before a case runs. It is `all` unless a pass claims nothing, and the count of cases may vary.
  Validators validators = Validators::all;
  // Even a short input takes long, so a search should skip its second build and try long ones.
  bool has_few_cases = false;
  // Where a search begins.
  std::span<const std::string> leads;
  RecipeBook* recipes = nullptr;

  // `tally` is its row's, which keeps the inputs that cannot be made again.
  [[nodiscard]] std::string input_at(std::uint64_t index, const Tally& tally) const {
    const auto kept = tally.inputs.find(index);
    return kept != tally.inputs.end() ? kept->second : domain->input_at(seed, index);
  }
};

// What is asked for. All that it leaves open follows from the subject and the domains.
struct Selection {
  // With none, those that suit the subject.
  Names domains;
  std::uint64_t seed = 1;
  JobOptions sizes;
  Shard shard;
  // A slow built-in solver then takes more than the first cases of each domain.
  bool by_name = true;
  // Counting a domain's cases can take longer than finding a plain fault does.
  bool puts_off_counting = false;
};

// They may be none only for a built-in solver. A program that cannot run gets one case for each
// shard, which says it all.
std::vector<Task> plan(const std::shared_ptr<const Subject>& subject, const Selection& selection);
// With `cases_at_most`, it is only the first cases of the domain.
Task plan(const std::shared_ptr<const Subject>& subject, const Domain& domain,
          const Selection& selection, std::optional<std::uint64_t> cases_at_most = {});

// How many cases a domain should have, where it can choose: a few seconds' worth.
std::uint64_t case_budget(const Subject& subject, const Domain& domain);

// Before it has run.
Row row_of(const Task& task);
// With the input itself, unless that is too long or has an answer file, and the case has another
// name.
std::string replay_line(const Task& task, std::uint64_t index, const Tally& tally);

// The tasks of one subject, and their rows.
struct Part {
  std::span<const Task> tasks;
  std::span<Row> rows;

  [[nodiscard]] const Subject& subject() const { return *tasks.front().subject; }
  [[nodiscard]] bool has_failed() const {
    return std::ranges::any_of(rows, [](const Row& row) { return row.tally.failures() > 0; });
  }
};

}  // namespace stepcheck
