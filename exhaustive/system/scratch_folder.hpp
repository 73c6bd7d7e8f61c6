#pragma once

#include <string>

namespace stepcheck {

// A new private folder under TMPDIR, removed with all that it holds.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  // Absolute.
  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  std::string path_;
};

// Returns the name of something that was in it, or nothing if it was empty. Several processes
// may remove one folder at once.
std::string remove_folder(const std::string& path);

}  // namespace stepcheck
