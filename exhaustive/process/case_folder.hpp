#pragma once

#include <filesystem>

#include "exhaustive/process/file_watch.hpp"
#include "exhaustive/system/scratch_folder.hpp"

namespace stepcheck {

// The empty folder that each run of a program gets. Making and removing one on a disk can be a
// third of a case's cost, so one that a run has left untouched serves the next.
class CaseFolder {
 public:
  explicit CaseFolder(std::string path) : path_(std::move(path)) {}

  // Returns the error number, or 0.
  int prepare() {
    if (as_made_) return 0;
    if (mkdir(path_.c_str(), 0700) != 0) return errno;
    as_made_ = stamp_of(path_, lstat);
    return 0;
  }

  [[nodiscard]] bool is_untouched() const {
    std::error_code ignored;
    return as_made_ == stamp_of(path_, lstat) && std::filesystem::is_empty(path_, ignored);
  }

  // Returns the name of something that the run left in it, if anything.
  std::string clean_up() {
    if (is_untouched()) return {};
    as_made_.reset();
    return remove_folder(path_);
  }

 private:
  std::string path_;
  FileStamp as_made_;
};

}  // namespace stepcheck
