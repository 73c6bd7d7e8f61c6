#pragma once

#include <string>

#include "exhaustive/system/descriptor.hpp"

namespace stepcheck {

// Claims `path` for this process through `path.lock`. The kernel lets go of it even after kill -9.
class FileLock {
 public:
  // Throws a Refusal if another process holds it.
  explicit FileLock(const std::string& path);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

 private:
  std::string lock_path_;
  Descriptor file_;
};

}  // namespace stepcheck
