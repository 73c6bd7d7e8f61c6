#pragma once

#include <sys/stat.h>

#include <optional>
#include <string>
#include <utility>

namespace stepcheck {

// The empty folder that each run of a program gets. Making and removing one on a disk can be a
// third of a case's cost, so one that a run has left untouched serves the next.
class CaseFolder {
 public:
  explicit CaseFolder(std::string path) : path_(std::move(path)) {}
  CaseFolder(const CaseFolder&) = delete;
  CaseFolder& operator=(const CaseFolder&) = delete;
  ~CaseFolder();

  void prepare();
  // Returns the name of something that the run left in it, if anything.
  std::string clean_up();

 private:
  std::string path_;
  std::optional<struct stat> as_made_;
};

}  // namespace stepcheck
