#include "exhaustive/judge/case_folder.hpp"

#include <filesystem>
#include <tuple>

#include "exhaustive/system/scratch_folder.hpp"

namespace stepcheck {
namespace {

std::optional<struct stat> status_at(const std::string& path) {
  struct stat status {};
  return lstat(path.c_str(), &status) == 0 ? std::optional{status} : std::nullopt;
}

auto marks_of(const struct stat& status) {
  return std::tuple{status.st_ino, status.st_mode, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
}

// The change time alone would do, were it not as coarse as a tick on many file systems.
bool is_untouched(const std::string& path, const struct stat& as_made) {
  const auto status = status_at(path);
  std::error_code ignored;
  return status && marks_of(*status) == marks_of(as_made) &&
         std::filesystem::is_empty(path, ignored);
}

}  // namespace

CaseFolder::~CaseFolder() { remove_folder(path_); }

void CaseFolder::prepare() {
  if (as_made_) return;
  mkdir(path_.c_str(), 0700);
  as_made_ = status_at(path_);
}

std::string CaseFolder::clean_up() {
  if (as_made_ && is_untouched(path_, *as_made_)) return {};
  as_made_.reset();
  return remove_folder(path_);
}

}  // namespace stepcheck
