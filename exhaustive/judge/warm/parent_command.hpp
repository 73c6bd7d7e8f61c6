// From the command that starts a program cold to the one that starts its warm parent.
#pragma once

#include <optional>

#include "exhaustive/process/process_runner.hpp"

namespace stepcheck {

struct ParentCommand {
  Words words;
  // Where the parent's own code is to be. Programs of one runtime share it.
  std::string folder;
  // Empty for Python.
  std::string javac;
};

// Empty unless `command` is Python on a script or Java on a class, with flags that are known to
// mean the same to a parent. Its folder will be within `scratch`.
std::optional<ParentCommand> parent_command(const Words& command, const std::string& scratch);

// Writes and compiles the parent, unless some thread or process has tried that before. Returns
// whether it is there.
bool build_parent(const ParentCommand& parent, const ProcessRunner& runner);

}  // namespace stepcheck
