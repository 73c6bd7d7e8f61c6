// The descendants of this process. It must be a subreaper, so that none can slip out by orphaning.
#pragma once

#include <sys/types.h>

#include <cstdint>

namespace stepcheck {

struct TreeSample {
  // Of the living, and of those that they have waited for.
  double cpu_seconds = 0;
  // Pages that they share count once.
  std::uint64_t resident_bytes = 0;
  // Whether any thread is running, or waiting for a core or the disk.
  bool busy = false;
};

// `root` is the child that was started. Below the limit, memory may be short by a sixteenth.
TreeSample sample_tree(pid_t root, std::uint64_t memory_limit);

// `reading`: it can only go on once something comes through the pipe with that inode. A wait that
// will end by itself is `resting`, and so is any wait if the system does not tell.
enum class Activity : std::uint8_t { busy, reading, resting };
Activity activity_of_tree(pid_t root, ino_t pipe);

// The most that it has had resident so far, without its children.
std::uint64_t peak_memory_of(pid_t process);

// False as well if the kernel does not tell.
bool is_only_child(pid_t child);

// Of the root.
struct TreeEnd {
  int status = 0;
  std::uint64_t peak_memory_bytes = 0;
};

// Kills and reaps them all. `root` leads a process group.
TreeEnd end_tree(pid_t root);

}  // namespace stepcheck
