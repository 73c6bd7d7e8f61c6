#include "exhaustive/contest/export_files.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>
#include <ranges>

#include "exhaustive/system/errors.hpp"
#include "exhaustive/system/files.hpp"

namespace stepcheck {
namespace {

// For whoever may read it.
void make_executable(const std::string& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0 ||
      chmod(path.c_str(), status.st_mode | (status.st_mode & 0444U) >> 2U) != 0) {
    throw_errno("cannot make " + path + " executable");
  }
}

}  // namespace

void write_export(const std::string& folder, const ExportFiles& files) {
  std::set<std::filesystem::path> folders{folder};
  for (const auto& [path, bytes] : files.bytes) {
    if (path_exists(path)) throw Refusal(path + " exists, and export overwrites nothing");
    folders.insert(std::filesystem::path{path}.parent_path());
  }
  // Each sorts before what it holds.
  std::set<std::filesystem::path> made;
  for (std::filesystem::path path : folders) {
    for (; !path.empty() && !path_exists(path); path = path.parent_path()) made.insert(path);
  }
  try {
    for (const std::filesystem::path& path : folders) demand_writable_folder(path);
    create_files(files.bytes);
    for (const auto& [path, bytes] : files.bytes) made.insert(path);
    for (const std::string& path : files.executables) make_executable(path);
  } catch (const std::exception&) {
    std::error_code ignored;
    for (const auto& path : std::views::reverse(made)) std::filesystem::remove(path, ignored);
    throw;
  }
}

}  // namespace stepcheck
