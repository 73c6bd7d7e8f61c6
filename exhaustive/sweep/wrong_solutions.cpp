#include "exhaustive/sweep/wrong_solutions.hpp"

#include "exhaustive/report/standing.hpp"
#include "exhaustive/sweep/engine.hpp"
#include "exhaustive/system/child_process.hpp"
#include "exhaustive/system/signals.hpp"

namespace stepcheck {
namespace {

constexpr std::uint64_t seeds_max = 4;
constexpr std::uint64_t canary_cases = 8;

// Which program makes even a short case slow.
enum class Drag : std::uint8_t { none, solution, jury };

struct Suspect {
  std::shared_ptr<const Subject> subject;
  CanaryResult result;
  // Of a canary.
  const Domain* domain = nullptr;
  std::vector<Task> done;
  // They get no other turn, with any seed.
  std::vector<const Domain*> barren;
  // By its first turn under a time.
  Drag drag = Drag::none;
  std::optional<std::string> slowest_input;
  // Before its last turn.
  std::size_t catches_seen = 0;
  std::uint64_t drawn = 0;

  [[nodiscard]] bool is_open() const { return !result.caught && result.trouble.empty(); }
};

// Takes a canary for a program that prints its plan, and exits with 1 where it throws.
bool is_caught_as_a_program(const Subject& canary, const std::string& input, Kind expected) {
  const Trial direct = canary.attempt(input);
  const Result result{.kind = direct.verdict.cut_off ? Kind::output_limit : Kind::pass,
                      .exit_code = direct.verdict.kind == Kind::runtime_error ? 1 : 0,
                      .output = direct.output};
  Verdict verdict = canary.problem().judge(input, result, Layout::strict).verdict;
  hold_to_bound(verdict, {"step", canary.traits().info.bound});
  return verdict.kind == (direct.verdict.cut_off ? Kind::output_limit : expected);
}

void try_canary(Suspect& suspect) {
  const Task task = plan(suspect.subject, *suspect.domain, {}, canary_cases);
  const Row row = run_first_cases(task, canary_cases);
  CanaryResult& result = suspect.result;
  const auto failure = row.tally.failure_kinds.find(result.expected);
  result.cases = row.tally.cases;
  result.caught =
      failure != row.tally.failure_kinds.end() && !row.crash &&
      !row.tally.vector.first_disagreement &&
      is_caught_as_a_program(
          *suspect.subject, task.input_at(failure->second.first_index, row.tally), result.expected);
}

bool is_a_search(const Task& task) { return task.domain->as<SearchMethod>() != nullptr; }

// By `small`, or if that came to no legal input, by the next domain that ran only short ones.
Drag drag_of(std::span<const Task> tasks, std::span<const Row> rows) {
  constexpr double seconds_per_case = 0.1;
  constexpr std::uint64_t short_bytes = 256;
  const auto is_small = [](const Task& task) { return task.domain->as<Scaled>() != nullptr; };
  const auto small =
      static_cast<std::size_t>(std::ranges::find_if(tasks, is_small) - tasks.begin());
  for (std::size_t at = small; at < tasks.size(); ++at) {
    const Tally& tally = rows[at].tally;
    if (tally.cases == 0 || (at != small && tally.largest_input_bytes > short_bytes)) continue;
    const double cases_max = rows[at].seconds / seconds_per_case;
    // An input that a validator refuses never reaches the solution.
    if (static_cast<double>(tally.cases) < cases_max && tally.usage &&
        tally.usage->slowest_seconds > seconds_per_case / 2)
      return Drag::solution;
    return static_cast<double>(tally.drawn()) < cases_max ? Drag::jury : Drag::none;
  }
  return Drag::none;
}

// Its time has gone into inputs that a validator refused. The search builds on the legal ones.
bool is_barren(const Tally& tally, std::span<const Row> rows) {
  const auto has_far_more = [&](const Row& row) { return row.tally.cases > 8 * tally.cases; };
  return tally.filtered > tally.cases && std::ranges::any_of(rows, has_far_more);
}

// Solutions often share a fault. The newest come first, since the rest have had their chance.
void add_lead(Names& leads, const std::string& input) {
  constexpr std::size_t bytes_max = std::size_t{32} << 20U;
  std::erase(leads, input);
  leads.insert(leads.begin(), input);
  std::size_t bytes = 0;
  std::erase_if(leads, [&](const std::string& lead) { return (bytes += lead.size()) > bytes_max; });
}

Names& leads_for(const Suspect& suspect, Catches& catches) {
  return suspect.result.role == Role::slow ? catches.slow_leads : catches.leads;
}

// Those that it has not done in an earlier turn.
std::vector<Task> next_tasks(const Suspect& suspect, const SweepOptions& options) {
  const bool is_slow = suspect.result.role == Role::slow;
  std::vector<Task> tasks = plan(suspect.subject, options.selection);
  std::erase_if(tasks, [&](const Task& task) {
    if (std::ranges::count(suspect.barren, task.domain) > 0) return true;
    return std::ranges::any_of(suspect.done, [&](const Task& done) {
      return task.job == done.job && (task.seed == done.seed || task.job.domain_size);
    });
  });
  // A short turn of any other domain is spent on its cheapest inputs.
  if ((is_slow || suspect.drag != Drag::none) && options.seconds_left &&
      std::ranges::any_of(tasks, is_a_search)) {
    std::erase_if(tasks, [&](const Task& task) {
      const Domain& domain = *task.domain;
      if (suspect.drag == Drag::jury && domain.as<Scaled>() != nullptr) return false;
      return !is_a_search(task) && domain.as<Files>() == nullptr && domain.name != generated_name;
    });
  }
  for (Task& task : tasks) {
    task.failure_limit = {.count = 1};
    if (options.seconds_left) task.validators = Validators::those_that_have_refused;
    // One that first fills a table for the largest input is best tried on such inputs.
    task.has_few_cases = suspect.drag == Drag::solution;
    if (is_slow && suspect.subject->traits().runnable)
      task.failure_limit.counts = [](Kind kind) { return kind == Kind::time_limit; };
  }
  return tasks;
}

void take_failures(Suspect& suspect, const Task& task, const Row& row, Catches& catches) {
  CanaryResult& result = suspect.result;
  for (const Counterexample& example : row.counterexamples) {
    if (example.kind == Kind::compile_error || row.tally.notes.contains(never_ran_topic)) {
      result.trouble = example.kind == Kind::compile_error ? "it does not compile"
                                                           : row.tally.notes.at(never_ran_topic);
    } else if (!result.caught) {
      std::tie(result.caught, result.expected, result.input, result.replay) =
          std::tuple{task.failure_limit.counts(example.kind), example.kind, example.shrunk_input,
                     example.replay};
      if (!result.caught) continue;
      add_lead(leads_for(suspect, catches), task.input_at(example.index, row.tally));
      catches.inputs.push_back(
          example.files.at(example.files.contains(".shrunk.in") ? ".shrunk.in" : ".in"));
    }
  }
}

void try_solution(Suspect& suspect, SweepOptions options, Catches& catches) {
  std::vector<Task> tasks = next_tasks(suspect, options);
  if (tasks.empty()) return;
  Names leads = leads_for(suspect, catches);
  if (suspect.slowest_input) leads.push_back(*suspect.slowest_input);
  for (Task& task : tasks) {
    task.leads = leads;
    task.recipes = catches.recipes.get();
  }
  suspect.catches_seen = catches.inputs.size();
  options.command = Command::judge;
  options.checkpoint = nullptr;
  options.many_programs = true;
  options.seeks_a_pass = false;
  const Report report = run_sweep(tasks, options);
  if (!report.stopped_by.empty()) throw Interrupted(report.stopped_by);

  CanaryResult& result = suspect.result;
  const bool is_timed = options.seconds_left.has_value();
  const bool has_a_timed_search = is_timed && std::ranges::any_of(tasks, is_a_search);
  suspect.drag = is_timed ? drag_of(tasks, report.rows) : Drag::none;
  result.trouble = report.faults.empty() ? "" : report.rows.front().trouble;
  for (std::size_t at = 0; at < tasks.size(); ++at) {
    const Task& task = tasks[at];
    const Row& row = report.rows[at];
    result.cases += row.tally.cases;
    suspect.drawn += row.tally.drawn();
    catches.seconds += row.seconds;
    if (const auto& usage = row.tally.usage; usage && result.role == Role::slow) {
      result.slowest_seconds = std::max(result.slowest_seconds, usage->slowest_seconds);
      // Its next turn goes on from there. Without a time, no case may depend on a clock.
      if (is_timed && row.search && row.counterexamples.empty())
        suspect.slowest_input = task.input_at(usage->slowest_index, row.tally);
    }
    // Another turn would begin anew, and gain only a few of the long inputs that the search has
    // too.
    const bool is_far_enough = has_a_timed_search && task.domain->as<Fixed>() != nullptr &&
                               task.domain->use != DomainUse::if_it_fits &&
                               2 * row.tally.drawn() > cases_wanted(row.job);
    if (row.ending == Ending::complete || is_far_enough) suspect.done.emplace_back(task).leads = {};
    if (has_a_timed_search && task.domain->as<Sampled>() != nullptr &&
        is_barren(row.tally, report.rows))
      suspect.barren.push_back(task.domain);
    take_failures(suspect, task, row, catches);
  }
}

void add_suspects(const Problem& problem, const SubjectOptions& limits, int threads,
                  std::vector<Suspect>& suspects) {
  const std::string& name = problem.description().name;
  for (const BuiltInSolver& solver : problem.solvers()) {
    if (!solver.expected) continue;
    suspects.push_back(
        {make_subject(problem, {BuiltIn{solver.info.name}, {}, limits.path}),
         {name, solver.info.name, solver.expected->kind},
         &named(problem.domains(), "domain", solver.expected->domain, &Domain::name)});
  }
  const std::vector<WrongSolution>& listed = problem.origin().wrong;
  std::vector<SubjectOptions> all(listed.size(), limits);
  for (std::size_t at = 0; at < all.size(); ++at) {
    all[at].what = Source{listed[at].path};
    all[at].seeks_a_time_out = listed[at].role == Role::slow;
  }
  for (std::size_t at = 0; const auto& subject : make_subjects(problem, all, threads, true)) {
    const Role role = listed[at++].role;
    suspects.push_back({subject,
                        {.problem = name,
                         .solver = subject->traits().info.name,
                         .expected = role == Role::slow ? Kind::time_limit : Kind::wrong_answer,
                         .role = role}});
  }
}

// With a time, all get a short turn first, since most are soon caught and leave the rest to others.
// After the long turns, another short one is for the leads that those have brought.
void try_round(std::uint64_t round, std::vector<Suspect>& suspects, SweepOptions options,
               std::size_t others, Catches& catches) {
  const std::optional<double> seconds = options.selection.sizes.time_seconds;
  options.selection.shard = {};
  if (round > 0 && seconds) options.selection.seed += round;
  if (round > 0 && !seconds) options.selection = {.seed = round};
  auto sharers = static_cast<double>(others) +
                 static_cast<double>(std::ranges::count_if(suspects, &Suspect::is_open));
  // The quick ones find leads for the rest.
  std::vector<std::reference_wrapper<Suspect>> in_order{suspects.begin(), suspects.end()};
  std::ranges::stable_sort(in_order, std::greater{}, [](const Suspect& suspect) {
    return suspect.subject->traits().cases_per_second;
  });
  for (Suspect& suspect : in_order) {
    const Role role = suspect.result.role;
    if (!suspect.is_open() || (round > 0 && (role == Role::canary || role == Role::other)))
      continue;
    if (seconds)
      options.seconds_left = (*seconds - catches.seconds) / sharers-- / (round == 1 ? 1 : 4);
    if (seconds && round > 1 && suspect.catches_seen == catches.inputs.size()) continue;
    role == Role::canary ? try_canary(suspect) : try_solution(suspect, options, catches);
  }
}

}  // namespace

Catches catch_wrong_solutions(std::span<const std::shared_ptr<const Problem>> problems,
                              const SubjectOptions& limits, const SweepOptions& options,
                              std::size_t others) {
  Catches catches{.recipes = shared_with_forks<RecipeBook>()};
  std::vector<Suspect> suspects;
  try {
    for (const auto& problem : problems) add_suspects(*problem, limits, options.threads, suspects);
    const std::uint64_t last_round = options.selection.sizes.time_seconds ? 2 : seeds_max;
    for (std::uint64_t round = 0; round <= last_round; ++round)
      try_round(round, suspects, options, others, catches);
  } catch (const Interrupted& error) {
    catches.stopped_by = error.what();
    std::erase_if(suspects, std::mem_fn(&Suspect::is_open));
  }
  for (Suspect& suspect : suspects) {
    const bool has_no_case = suspect.is_open() && suspect.result.cases == 0;
    if (has_no_case && suspect.drawn > 0) {
      suspect.result.trouble = "each of its inputs was refused by a validator or had no answer";
    } else if (has_no_case && options.selection.sizes.time_seconds) {
      suspect.result.trouble = "the time ran out before its first case; give the run more --time";
    }
    catches.canaries.push_back(suspect.result);
  }
  return catches;
}

}  // namespace stepcheck
