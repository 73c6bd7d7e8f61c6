#include "exhaustive/judge/warm/warm_starts.hpp"

#include "properties/core/printable.hpp"

namespace stepcheck {

std::unique_ptr<const WarmStarts> WarmStarts::of(const Words& assignments, const Words& command,
                                                 int threads) {
  const auto cold_runners = Runners::for_threads(threads);
  auto parent = parent_command(command, cold_runners->folder());
  if (!parent) return nullptr;
  parent->words.insert(parent->words.begin(), assignments.begin(), assignments.end());
  auto runners = Runners::with_warm_ones(threads);
  return runners ? std::make_unique<WarmStarts>(std::move(*parent), std::move(runners)) : nullptr;
}

Trial WarmStarts::attempt(const Case& one) const {
  return short_cut_.attempt(
      {.limits = one.limits,
       .cold = one.run_cold,
       .warm = [&] { return run_warm(one); },
       .end_parent = [&] { std::ignore = runners_->warm_at(one.worker).run({}, {}, ""); }});
}

WarmTrial WarmStarts::run_warm(const Case& one) const {
  if (!build_parent(parent_, runners_->at(one.worker))) {
    return {.doubt = "its warm parent cannot be built"};
  }
  Run run = runners_->warm_at(one.worker).run(parent_.words, one.limits, one.input);
  if (run.stop == Stop::wall_time) return {.doubt = "the machine is too busy"};
  std::string doubt = printable(run.doubt.data());
  if (run.given_up) return {.doubt = std::move(doubt)};
  return {one.judge(std::move(run)), std::move(doubt)};
}

}  // namespace stepcheck
