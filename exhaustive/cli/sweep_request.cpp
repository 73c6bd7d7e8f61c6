#include "exhaustive/cli/sweep_request.hpp"

#include "exhaustive/cli/shared_options.hpp"
#include "exhaustive/cli/values.hpp"

namespace stepcheck {

Options sweep_flags() {
  return combined(
      {{{"--domain", "NAME", "Only this domain; repeatable", true},
        seed_option(),
        {"--samples", "N", "Cases for each sampled domain, such as 1e9"},
        {"--small-max", "N", "The largest value in the small domain"},
        threads_option(),
        {"--time", "T", "A budget, such as 90s or 2h; without --samples, sampling fills it"},
        {"--shard", "I/N", "Run part I of N, for merge to join"},
        {"--checkpoint", "FILE", "Save progress there, and resume from it"}},
       report_flags(),
       {save_failures_option()}});
}

SweepRequest sweep_request_of(const Arguments& arguments, const std::string& command,
                              DefaultSizes defaults, std::vector<std::string> files_in_use) {
  JobOptions job{.samples = arguments.parsed("--samples", count_within<1, cases_max>),
                 .small_max = arguments.parsed("--small-max", count_within<1, small_max_limit>)
                                  .value_or(defaults.small_max),
                 .time_seconds = arguments.parsed("--time", parse_seconds)};
  if (!job.samples && !job.time_seconds) job.samples = defaults.samples;
  SweepRequest request{
      .options = {.command = command,
                  .called_as = arguments.called_as,
                  .job = job,
                  .shard = arguments.parsed("--shard", parse_shard).value_or(Shard{}),
                  .threads = threads_of(arguments)}};
  std::optional<std::uint64_t> stored_seed;
  if (const auto path = arguments.value("--checkpoint")) {
    request.checkpoint = std::make_unique<Checkpoint>(*path);
    if (const auto& stored = request.checkpoint->stored()) stored_seed = stored->seed;
    files_in_use.push_back(*path);
  }
  request.options.checkpoint = request.checkpoint.get();
  request.options.seed = seed_of(arguments, stored_seed);
  request.sizes = {{request.options.seed, job.small_max}, job.samples};
  request.destinations = destinations_of(arguments, files_in_use);
  return request;
}

}  // namespace stepcheck
