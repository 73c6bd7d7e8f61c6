// A run of a program by itself, which gives no verdict.
#pragma once

#include <functional>
#include <string>

namespace stepcheck {

struct Timing {
  double seconds = 0;
  // Also where it was cut off.
  bool has_failed = false;
};

// On the calling worker.
using Timer = std::function<Timing(const std::string& input, double seconds_max)>;

}  // namespace stepcheck
