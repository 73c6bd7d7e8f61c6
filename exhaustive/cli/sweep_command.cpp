#include "exhaustive/cli/shared_options.hpp"
#include "exhaustive/cli/sweep_request.hpp"
#include "exhaustive/subject/lookup.hpp"
#include "exhaustive/sweep/canaries.hpp"
#include "exhaustive/sweep/engine.hpp"
#include "exhaustive/system/signals.hpp"

namespace stepcheck {
namespace {

// About ten seconds on two cores.
constexpr DefaultSizes default_sizes{.samples = 40'000'000, .small_max = 600};

int sweep_solvers(const Arguments& arguments) {
  catch_interrupts();
  const Selection selection{arguments.positionals, arguments.values("--solver"),
                            arguments.values("--domain")};
  const BuiltInOptions built_ins = built_in_options_of(arguments);
  const SweepRequest request = sweep_request_of(arguments, "sweep", default_sizes, {});
  const std::vector<Task> tasks = select_sweep(selection, request.sizes, built_ins);
  Report report = run_sweep(tasks, request.options);
  // Canaries are built on the right solvers, so they mean nothing once one has crashed or hung.
  if (selection.solvers.empty() && !any_thread_abandoned()) {
    report.canaries =
        run_canaries(select_problems(selection.problems), built_ins.path, arguments.called_as);
  }
  return exit_code(publish(std::move(report), request.destinations));
}

}  // namespace

Command sweep_command() {
  return {.name = "sweep",
          .usage = "[PROBLEM...] [OPTIONS]",
          .summary = "Check every built-in solver over every domain",
          .positionals_max = SIZE_MAX,
          .options = combined(
              {{{"--solver", "NAME", "Only this solver, and no canaries; repeatable", true},
                scalar_option(),
                {"--time-limit", "T", "When a case counts as hung; default 10s, 60s if slow"}},
               sweep_flags()}),
          .examples = {"sweep", "sweep squid --solver floor --domain hard",
                       "sweep squid --seed random --samples 1e9 --json report.json",
                       "sweep --time 2h --shard 1/4 --checkpoint 1.checkpoint --json 1.json"},
          .run = sweep_solvers};
}

}  // namespace stepcheck
