#include "exhaustive/system/scratch_folder.hpp"

#include <unistd.h>

#include <cstdlib>
#include <filesystem>

#include "exhaustive/system/errors.hpp"

namespace stepcheck {

namespace fs = std::filesystem;

ScratchFolder::ScratchFolder() {
  const char* chosen = std::getenv("TMPDIR");
  const fs::path parent = fs::absolute(chosen != nullptr && *chosen != '\0' ? chosen : "/tmp");
  path_ = parent / "stepcheck-XXXXXX";
  if (mkdtemp(path_.data()) == nullptr) {
    throw Refusal("cannot make a scratch folder in " + parent.string() + ": " +
                  std::generic_category().message(errno));
  }
}

ScratchFolder::~ScratchFolder() { remove_folder(path_); }

std::string remove_folder(const std::string& path) {
  if (rmdir(path.c_str()) == 0) return {};
  std::error_code ignored;
  const fs::directory_iterator entry{path, ignored};
  std::string name = entry == fs::directory_iterator{} ? "" : entry->path().filename().string();
  fs::remove_all(path, ignored);
  return name;
}

}  // namespace stepcheck
