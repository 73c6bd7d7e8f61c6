#pragma once

#include <string>

namespace stepcheck {

// From here on, SIGINT, SIGTERM or SIGHUP to this process or to a fork of it only makes
// `interrupted` true, in all of them.
void catch_interrupts();
bool interrupted();
// Gives a signal that is on its way that long to arrive.
void throw_if_interrupted(double within_seconds = 0);

// For a status from wait: "exited with code 1" or "died of SIGSEGV (...)".
std::string describe_ending(int status);

}  // namespace stepcheck
