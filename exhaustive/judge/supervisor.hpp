#pragma once

#include "exhaustive/judge/launch.hpp"

namespace stepcheck {

// Sent in place of a time limit. A channel that closes without it means that the harness was
// killed.
inline constexpr double dismissal = -1;

// The life of a warden's process. For each time limit read from `channel` it runs the program once,
// on its own standard streams, and sends back a RunRecord. It returns when it is dismissed or the
// channel closes, even in the middle of a run, and leaves nothing running.
void supervise(const Launch& launch, int channel);

}  // namespace stepcheck
