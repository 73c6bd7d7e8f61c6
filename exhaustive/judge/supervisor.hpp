#pragma once

#include "exhaustive/judge/launch.hpp"

namespace stepcheck {

// The life of a warden's process. For each time limit read from `channel` it runs the program once,
// on its own standard streams, and sends back a RunRecord. It returns when the channel closes, even
// in the middle of a run, and leaves nothing running.
void supervise(const Launch& launch, int channel);

}  // namespace stepcheck
