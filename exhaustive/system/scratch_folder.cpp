#include "exhaustive/system/scratch_folder.hpp"

#include <unistd.h>

#include <cstdlib>
#include <filesystem>

#include "exhaustive/system/environment.hpp"
#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/files.hpp"

namespace stepcheck {

namespace fs = std::filesystem;

namespace {

// A program may have taken away our rights to its folders. Links are not followed.
void unlock_folders(const fs::path& path) {
  std::error_code error;
  if (!fs::is_directory(fs::symlink_status(path, error))) return;
  fs::permissions(path, fs::perms::owner_all, fs::perm_options::add, error);
  for (fs::directory_iterator entry{path, error}; entry != fs::directory_iterator{};
       entry.increment(error)) {
    unlock_folders(entry->path());
  }
}

}  // namespace

ScratchFolder::ScratchFolder() {
  const std::string chosen = environment("TMPDIR");
  const fs::path parent = fs::absolute(chosen.empty() ? "/tmp" : chosen);
  path_ = parent / "stepcheck-XXXXXX";
  if (mkdtemp(path_.data()) == nullptr) {
    throw Refusal("cannot make a scratch folder in " + parent.string() + ": " +
                  std::generic_category().message(errno));
  }
}

ScratchFolder::~ScratchFolder() { remove_folder(path_); }

std::string remove_folder(const std::string& path) {
  if (rmdir(path.c_str()) == 0) return {};
  unlock_folders(path);
  std::error_code error;
  const fs::directory_iterator entry{path, error};
  std::string name = entry == fs::directory_iterator{} ? "" : entry->path().filename().string();
  // remove_all gives up at an entry that another process has removed first.
  do {
    fs::remove_all(path, error);
  } while (error == std::errc::no_such_file_or_directory && path_exists(path));
  return name;
}

}  // namespace stepcheck
