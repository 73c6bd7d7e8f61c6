#pragma once

#include <string>

namespace stepcheck {

// From here on, SIGINT, SIGTERM and SIGHUP only make `interrupted` true.
void catch_interrupts();
bool interrupted();

// For a status from wait: "exited with code 1" or "died of SIGSEGV (...)".
std::string describe_ending(int status);

}  // namespace stepcheck
