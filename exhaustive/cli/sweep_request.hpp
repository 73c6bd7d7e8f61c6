// What `sweep` and `judge` both read from a command line.
#pragma once

#include <memory>

#include "exhaustive/cli/command.hpp"
#include "exhaustive/report/publish.hpp"
#include "exhaustive/sweep/selection.hpp"
#include "exhaustive/sweep/sweep.hpp"

namespace stepcheck {

struct DefaultSizes {
  std::uint64_t samples = 0;
  std::uint64_t small_max = 0;
};

struct SweepRequest {
  Sizes sizes;
  SweepOptions options;
  Destinations destinations;
  std::unique_ptr<Checkpoint> checkpoint;
};

Options sweep_flags();

// Takes the checkpoint, and refuses paths that cannot be written or are among `files_in_use`.
SweepRequest sweep_request_of(const Arguments& arguments, const std::string& command,
                              DefaultSizes defaults, std::vector<std::string> files_in_use);

}  // namespace stepcheck
