// What becomes of a case that failed from a warm start, and then passed cold.
#pragma once

#include <functional>
#include <optional>

#include "properties/core/reader.hpp"
#include "properties/core/trial.hpp"

namespace stepcheck {

// Each runs that case once more, and gives the CPU time of a pass, or nothing for a failure.
struct Reruns {
  std::function<std::optional<double>()> warm_seconds, cold_seconds;
};

// If the program fails by chance, one cold pass proves little: it took all the warm passes so far
// to see it fail. So it gets several times as many cold runs, up to the first that fails. The note
// says what came of them.
Notes pursue(Kind kind, std::string_view message, std::uint64_t warm_passes, double cold_seconds,
             double limit_seconds, const Reruns& reruns);

// The note of a program whose warm starts have ended.
Notes gone_cold(const std::string& why);

}  // namespace stepcheck
